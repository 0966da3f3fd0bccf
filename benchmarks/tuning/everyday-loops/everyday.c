/* Does each of the optimiser's passes gain on more than the kernel that suggested it? */
#include "common.h"

#include <math.h>
#include <stdio.h>

enum { ITEMS = 1024, SCRATCH_CELLS = 32, KINDS_OF_LENGTH = 8 };

typedef struct {
    int size, is_traced;
    unsigned calls;
    int *in, *out;
    uint8_t *bytes;
    float *x, *y;
} State;

/* Another length in each call, so that it is not guessed. */
static int next_length(State *state) {
    return ITEMS - (int)(state->calls++ % KINDS_OF_LENGTH);
}

static uint64_t first_outputs(const State *state) {
    return checksum(state->out, sizeof(int[8]));
}

/* Each store may change the size, for all that a compiler knows. */
uint64_t quantise(void *argument) {
    State *state = argument;
    for (int i = 0, length = next_length(state); i < length; i++)
        state->out[i] = state->in[i] / state->size;
    return first_outputs(state);
}

uint64_t pack(void *argument) {
    State *state = argument;
    for (int i = 0, length = next_length(state); i < length; i++)
        state->bytes[i] = (uint8_t)(state->in[i] >> state->size);
    return checksum(state->bytes, 8);
}

/* A call that is never made may change anything. */
uint64_t traced(void *argument) {
    State *state = argument;
    for (int i = 0; i < ITEMS; i++) {
        state->out[i] = 3 * state->in[i] + 1;
        if (state->is_traced)
            fprintf(stderr, "%d\n", state->out[i]);
    }
    return first_outputs(state);
}

uint64_t flagged(void *argument) {
    State *state = argument;
    int sum = 0;
    for (int i = 0; i < ITEMS; i++) {
        if (state->is_traced)
            puts("adding");
        sum += state->in[i] / state->size;
    }
    return (uint64_t)sum;
}

__attribute__((noinline)) static void add_rows(int *out, const int *in, int width) {
    for (int row = 0; row < ITEMS / 16; row++) {
        int sum = 0;
        for (int column = 0; column < width; column++)
            sum += in[row * width + column];
        out[row] = sum / width;
    }
}

uint64_t two_widths(void *argument) {
    State *state = argument;
    add_rows(state->out, state->in, state->size + 1);
    add_rows(state->out + 4, state->in, state->size);
    return first_outputs(state);
}

/* Indexes that vary keep a short-lived object in memory. */
uint64_t scratch(void *argument) {
    const State *state = argument;
    uint64_t sum = 0;
    for (int i = 0; i + state->size <= ITEMS; i += state->size) {
        uint8_t *counts = allocate(SCRATCH_CELLS, 1);
        for (int j = 0; j < state->size; j++)
            sum += counts[state->in[i + j] % SCRATCH_CELLS]++;
        free(counts);
    }
    return sum;
}

uint64_t median(void *argument) {
    const State *state = argument;
    uint64_t sum = 0;
    for (int i = 0; i + 3 <= ITEMS; i += state->size) {
        int *three = memcpy(allocate(3, sizeof(int)), &state->in[i], sizeof(int[3]));
        int low = three[0] > three[1], high = !low;
        sum += (uint64_t)three[three[2] < three[low] ? low : three[2] > three[high] ? high : 2];
        free(three);
    }
    return sum;
}

uint64_t normalise(void *argument) {
    State *state = argument;
    for (int i = 0; i < ITEMS; i++)
        state->y[i] = 1 / sqrtf(state->x[i] + 1);
    return checksum(state->y, sizeof(float[8]));
}

__attribute__((noinline)) static int step(int total, int value) {
    return total / 2 + value;
}

uint64_t calls(void *argument) {
    const State *state = argument;
    int total = 0;
    for (int i = 0; i < ITEMS; i++)
        total ^= step(i, state->in[i]);
    return (uint64_t)total;
}

void *workload_setup(int64_t size) {
    if (size < 1 || size > 15)
        abort();
    State *state = allocate(1, sizeof *state);
    *state = (State){.size = (int)size,
                     .in = allocate(ITEMS, sizeof(int)),
                     .out = allocate(ITEMS, sizeof(int)),
                     .bytes = allocate(ITEMS, 1),
                     .x = allocate(ITEMS, sizeof(float)),
                     .y = allocate(ITEMS, sizeof(float))};
    uint64_t seed = 1;
    for (int i = 0; i < ITEMS; i++) {
        state->in[i] = random_below(&seed, 100000);
        state->x[i] = (float)random_below(&seed, 100) / 8;
    }
    return state;
}
