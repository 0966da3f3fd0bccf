/* What does a JIT do with a null check that never fails, and what happens when it does? The gain
 * is there until the shift takes it away. */

#include <stdint.h>
#include <stdlib.h>

typedef struct {
    uint32_t factor;
} Gain;

typedef struct {
    const Gain *gain;
    size_t count;
    uint32_t samples[];
} Signal;

void *workload_setup(int64_t size) {
    static Gain gain;
    gain.factor = 3;
    Signal *signal = malloc(sizeof *signal + (size_t)size * sizeof signal->samples[0]);
    signal->gain = &gain;
    signal->count = (size_t)size;
    for (size_t i = 0; i < signal->count; i++)
        signal->samples[i] = (uint32_t)i;
    return signal;
}

void workload_shift(void *state) {
    Signal *signal = state;
    signal->gain = NULL;
}

void workload_teardown(void *state) {
    free(state);
}

uint64_t run(void *state) {
    const Signal *signal = state;
    uint32_t sum = 0;
    for (size_t i = 0; i < signal->count; i++) {
        if (signal->gain == NULL)
            sum += signal->samples[i];
        else
            sum += signal->samples[i] * signal->gain->factor;
    }
    return sum;
}
