/* Buffers are apart within a time step, but change roles between steps. What one step writes
 * through one pointer, the next reads through another. */
#include "../hot.h"

enum { CELLS = 300 };

static uint32_t buffers[3][CELLS];

__attribute__((noinline)) static uint32_t two(uint32_t *from, uint32_t *to, int steps) {
    from[0] = steps;
    for (int step = 0; step < steps; step++) {
        for (int pass = 0; pass < 2; pass++) {
            to[0] = from[0];
            for (int i = 0; i < CELLS; i++)
                to[i] += from[i];
        }
        uint32_t *written = to;
        to = from;
        from = written;
    }
    return from[0];
}

__attribute__((noinline)) static uint32_t three(uint32_t *before, uint32_t *now, uint32_t *next,
                                                int steps) {
    now[CELLS - 1] = steps;
    for (int step = 0; step < steps; step++) {
        for (int pass = 0; pass < 2; pass++) {
            next[CELLS - 1] = now[CELLS - 1];
            for (int i = 0; i < CELLS; i++)
                next[i] += 3 * now[i] - before[i];
        }
        uint32_t *oldest = before;
        before = now;
        now = next;
        next = oldest;
    }
    return now[CELLS - 1];
}

static uint64_t swaps(int round) {
    buffers[0][round % CELLS] = (uint32_t)noise(round, 0);
    return two(buffers[0], buffers[1], 1 + round % 5);
}

static uint64_t rotates(int round) {
    buffers[1][round % CELLS] = (uint32_t)noise(round, 0);
    return three(buffers[0], buffers[1], buffers[2], 1 + round % 5);
}

int main(void) {
    RUN_HOT(swaps);
    RUN_HOT(rotates);
    return 0;
}
