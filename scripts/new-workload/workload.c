/* Does it help a compiler to know the width of a moving sum? Replace this with your own question.
 *
 * Optional hooks: workload_reset (before every call, untimed) and workload_shift (changes the data
 * once, after steady state). Both take the state and return nothing. */
#include <stdint.h>
#include <stdlib.h>

enum { LENGTH = 1000 };

typedef struct {
    int width;
    uint32_t *values;
} State;

/* Builds the state for one size. It counts in start-up, and not in a call. */
void *workload_setup(int64_t size) {
    State *state = malloc(sizeof *state);
    state->width = (int)size;
    state->values = malloc((size_t)(LENGTH + size) * sizeof *state->values);
    for (int i = 0; i < LENGTH + size; i++)
        state->values[i] = (uint32_t)i * 2654435761u >> 24;
    return state;
}

/* A kernel. It must return the same checksum on every call, and that must depend on all the work,
 * or the compiler will remove the work. */
uint64_t run(void *data) {
    const State *state = data;
    uint64_t checksum = 0;
    for (int i = 0; i < LENGTH; i++) {
        uint32_t sum = 0;
        for (int j = 0; j < state->width; j++)
            sum += state->values[i + j];
        checksum += sum ^ (uint32_t)i;
    }
    return checksum;
}

void workload_teardown(void *data) {
    State *state = data;
    free(state->values);
    free(state);
}
