#include "../subject.h"

enum { CELLS = 8 };

static int *kept;

SUBJECT static int changed_short_lived(int round) {
    int *cells = calloc(CELLS, sizeof *cells);
    cells[round % CELLS] = round;
    int chosen = cells[round % 3];
    free(cells);
    return chosen;
}

SUBJECT static void refused_outlives_the_call(int round) {
    int *cells = calloc(CELLS, sizeof *cells);
    cells[0] = round;
    kept = cells;
}

SUBJECT static int refused_recursive(int depth) {
    int *cells = calloc(CELLS, sizeof *cells);
    cells[depth % CELLS] = depth;
    int below = depth ? refused_recursive(depth - 1) : 0;
    int chosen = cells[below % CELLS] + 1;
    free(cells);
    return chosen;
}

static uint64_t step(int round) {
    refused_outlives_the_call(round);
    uint64_t hash = mix(changed_short_lived(round), refused_recursive(round % 6));
    hash = mix(hash, kept[0]);
    free(kept);
    return hash;
}

int main(void) {
    RUN_HOT(step);
    return 0;
}
