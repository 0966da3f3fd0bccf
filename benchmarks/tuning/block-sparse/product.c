/* Sparse solvers ship one hand-unrolled routine for each block size. Does a JIT need only one? */
#include "blocks.h"
#include "common.h"

enum { BLOCK_ROWS = 128, MOST_BLOCKS_IN_A_ROW = 9 };

typedef struct {
    int block_size;
    int row_starts[BLOCK_ROWS + 1];
    int columns[BLOCK_ROWS * MOST_BLOCKS_IN_A_ROW];
    double *blocks, *x, *y;
} System;

void *workload_setup(int64_t size) {
    System *system = allocate(1, sizeof *system);
    uint64_t seed = 1;
    int count = 0;
    for (int row = 0; row < BLOCK_ROWS; row++) {
        for (int left = 1 + random_below(&seed, MOST_BLOCKS_IN_A_ROW); left > 0; left--)
            system->columns[count++] = random_below(&seed, BLOCK_ROWS);
        system->row_starts[row + 1] = count;
    }
    system->block_size = (int)size;
    system->blocks = allocate(count * size * size, sizeof(double));
    system->x = allocate(BLOCK_ROWS * size, sizeof(double));
    system->y = allocate(BLOCK_ROWS * size, sizeof(double));
    for (int64_t i = 0; i < count * size * size; i++)
        system->blocks[i] = random_below(&seed, 1000) / 999.0;
    for (int64_t i = 0; i < BLOCK_ROWS * size; i++)
        system->x[i] = random_below(&seed, 1000) / 999.0;
    return system;
}

uint64_t run(void *state) {
    System *system = state;
    int size = system->block_size;
    size_t result_bytes = sizeof(double) * BLOCK_ROWS * (size_t)size;
    memset(system->y, 0, result_bytes);
    for (int row = 0; row < BLOCK_ROWS; row++)
        for (int i = system->row_starts[row]; i < system->row_starts[row + 1]; i++)
            block_multiply_add(size, &system->blocks[i * size * size],
                               &system->x[system->columns[i] * size], &system->y[row * size]);
    return checksum(system->y, result_bytes);
}
