/* Do the verdicts find a known difference, and no other?
 *
 * Each kernel makes PASSES equal passes and returns the last one's result, so builds with 50, 51
 * and 55 agree on the checksum and differ by 2% and 10% in time. */
#include <stdint.h>
#include <stdlib.h>

#ifndef PASSES
#define PASSES 50
#endif

typedef struct {
    int passes; /* read at run time, so that every build has the same instructions */
    uint32_t count;
    uint32_t next[];
} State;

#ifdef PADDED
__attribute__((used)) static uint64_t unused(uint64_t value) {
    for (uint64_t i = 1; i < value; i += 3)
        value = value / i + (value ^ value >> 7) % (i + 11);
    return value;
}
#endif

/* The barrier keeps the compiler from dropping the passes whose result is not used. */
#define KERNEL(name, step)                                                                         \
    uint64_t name(void *data) {                                                                    \
        const State *state = data;                                                                 \
        uint64_t value = 0;                                                                        \
        for (int pass = 0; pass < state->passes; pass++) {                                         \
            value = 1;                                                                             \
            for (uint32_t i = 0; i < state->count; i++)                                            \
                value = (step);                                                                    \
            __asm__ volatile("" : "+r"(value) : : "memory");                                       \
        }                                                                                          \
        return value;                                                                              \
    }

KERNEL(hash, (value ^ state->next[i]) * 1099511628211u)
KERNEL(add, value + state->next[i])
KERNEL(divide, value + 1000003u / (state->next[i] + 1))
KERNEL(chase, state->next[value])
KERNEL(choose, state->next[i] > value ? value + i : value ^ state->next[i])

void *workload_setup(int64_t size) {
    State *state = malloc(sizeof *state + (size_t)size * sizeof *state->next);
    state->passes = PASSES;
    state->count = (uint32_t)size;
    for (uint32_t i = 0; i < state->count; i++)
        state->next[i] = (i + 97) % state->count;
    return state;
}
