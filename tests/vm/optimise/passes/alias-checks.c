#include "../subject.h"

enum { SIDE = 4, CELLS = SIDE * SIDE };

SUBJECT static void changed_rows_apart(int *sums, const int *table) {
    for (int i = 0; i < SIDE; i++)
        for (int j = 0; j < SIDE; j++)
            sums[i] += table[i * SIDE + j];
}

SUBJECT static void changed_index_is_a_remainder(int *counts, const int *keys) {
    for (int i = 0; i < SIDE; i++)
        for (int j = 0; j < SIDE; j++)
            counts[(unsigned)keys[i * SIDE + j] % 3] += 1;
}

SUBJECT static void refused_index_from_memory(int *sums, const int *table, const int *places) {
    for (int i = 0; i < SIDE; i++)
        for (int j = 0; j < SIDE; j++)
            sums[places[j]] += table[i * SIDE + j];
}

SUBJECT static void refused_end_unknown(int *sums, const int *table) {
    for (int i = 0; table[i] >= 0; i++)
        sums[i] += table[i];
}

static uint64_t step(int round) {
    static const int places[SIDE] = {3, 1, 0, 2};
    int cells[2 * CELLS + 1];
    fill(cells, COUNT(cells), round);
    int *sums = cells + early_then_late(round, CELLS + 1, CELLS - 1);
    changed_rows_apart(sums, cells);
    changed_index_is_a_remainder(sums, cells);
    refused_index_from_memory(sums, cells, places);
    cells[SIDE] = -1;
    refused_end_unknown(sums, cells);
    return digest(cells, COUNT(cells));
}

int main(void) {
    RUN_HOT(step);
    return 0;
}
