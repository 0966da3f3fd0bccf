/* A store in the loop really does overwrite the guarded field: directly, by bytes, or in a callee.
 */
#include "../hot.h"

typedef struct {
    int cells[8];
    int size;
} Grid;

static Grid grid;

static int fill(const Grid *shape, int *target, int stride, int value) {
    int laps = 0;
    for (long i = 0; i < shape->size; i++, laps++)
        target[i * stride] = value;
    return laps;
}

static int clear_bytes(const Grid *shape, unsigned char *target) {
    int laps = 0;
    for (int i = 0; i < shape->size; i++, laps++)
        target[i] = 0;
    return laps;
}

static void note(int value) {
    if (value == ROUNDS - 100)
        grid.size = 7;
}

static void (*volatile note_indirectly)(int) = note;

static int notify(const Grid *shape, int round) {
    int laps = 0;
    for (int i = 0; i < shape->size; i++, laps++)
        note_indirectly(round + i);
    return laps;
}

static uint64_t overwrites(int round) {
    unsigned char *bytes = (unsigned char *)&grid;
    grid.size = opaque(4);
    /* Late on, the stored range ends at the field, or crosses it on the second or third lap. */
    int first = early_then_late(round, 0, 5 + round % 3);
    uint64_t hash = fill(&grid, (int *)(bytes + first * sizeof(int)), opaque(1), 2);
    hash = mix(hash, grid.size);
    grid.size = opaque(4);
    hash = mix(hash, clear_bytes(&grid, bytes + early_then_late(round - 200, 0, 31)));
    grid.size = opaque(4);
    return mix(hash, notify(&grid, round));
}

/* Stores that run downwards reach the field from above. */
static uint64_t from_above(int round) {
    static Grid pair[2];
    pair[0].size = opaque(4);
    unsigned char *start =
        (unsigned char *)pair + sizeof(Grid) + early_then_late(round, 6, 1) * sizeof(int);
    return fill(&pair[0], (int *)start, opaque(-1), 1);
}

int main(void) {
    RUN_HOT(overwrites);
    RUN_HOT(from_above);
    return 0;
}
