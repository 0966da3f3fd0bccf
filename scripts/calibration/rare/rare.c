/* Does a call's cost include its rare slow calls?
 *
 * `even` does 4 units of work in every call. The others do 1, and now and then the rest at once, so
 * all three cost the same. A unit is `size` multiplications, each of which waits for the last. */
#include <stdint.h>
#include <stdlib.h>

typedef struct {
    int64_t size, calls;
    uint64_t value;
} State;

static uint64_t work(State *state, int64_t period) {
    const int64_t units = 1 + (++state->calls == period ? 3 * period : 0);
    if (state->calls == period)
        state->calls = 0;
    for (int64_t i = 0; i < units * state->size; i++)
        state->value = state->value * state->value + 1;
    return 1;
}

uint64_t even(void *state) {
    return work(state, 1);
}

uint64_t one_in_50(void *state) {
    return work(state, 50);
}

uint64_t one_in_200000(void *state) {
    return work(state, 200000);
}

void *workload_setup(int64_t size) {
    State *state = malloc(sizeof *state);
    *state = (State){.size = size};
    return state;
}
