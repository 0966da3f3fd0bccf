/* A pointer moves on by the value that an inner counter has after its loop, which is one more than
 * it ever has inside. Late on, what the loop reads lies in the last cells that it writes. */
#include "../hot.h"

enum { ROWS = 6, COLUMNS = 10, CELLS = ROWS * COLUMNS };

/* The cells that are written have another on each side. */
static int cells[1 + CELLS + 1];

__attribute__((noinline)) static void upwards(int *row, const int *base, int rows, int columns) {
    while (rows-- > 0) {
        int column = 0;
        for (; column < columns; column++)
            row[column] = *base + column + 1;
        row += column;
    }
}

__attribute__((noinline)) static void downwards(int *row, const int *base, int rows, int columns) {
    for (int i = 0; i < rows; i++) {
        long column;
        for (column = 0; column > -columns; column--)
            row[column] = *base + 2;
        row += column;
    }
}

static uint64_t hash_and_refill(int round) {
    uint64_t hash = 0;
    for (int i = 0; i < COUNT(cells); i++) {
        hash = mix(hash, cells[i]);
        cells[i] = round + 7 * i;
    }
    return hash;
}

static uint64_t rising(int round) {
    upwards(cells + 1, cells + CELLS + early_then_late(round, 1, -1), opaque(ROWS),
            opaque(COLUMNS));
    return hash_and_refill(round);
}

static uint64_t falling(int round) {
    downwards(cells + CELLS, cells + early_then_late(round, 0, 2), opaque(ROWS), opaque(COLUMNS));
    return hash_and_refill(round);
}

int main(void) {
    RUN_HOT(rising);
    RUN_HOT(falling);
    return 0;
}
