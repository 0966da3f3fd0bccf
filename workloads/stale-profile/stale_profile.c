/* What happens when the data stops looking like the profile? Two filters cost the same. Only the
 * first runs until the shift, so PGO is trained on it alone; after the shift only the second does.
 */

#include <stdint.h>
#include <stdlib.h>

typedef uint32_t Filter(uint32_t sample);

typedef struct {
    Filter *filter;
    size_t count;
    uint32_t samples[];
} Signal;

static uint32_t add_half(uint32_t sample) {
    return sample + (sample >> 1);
}

static uint32_t add_quarter(uint32_t sample) {
    return sample + (sample >> 2);
}

void *workload_setup(int64_t size) {
    Signal *signal = malloc(sizeof *signal + (size_t)size * sizeof signal->samples[0]);
    *signal = (Signal){.filter = add_half, .count = (size_t)size};
    for (size_t i = 0; i < signal->count; i++)
        signal->samples[i] = (uint32_t)i;
    return signal;
}

void workload_shift(void *state) {
    Signal *signal = state;
    signal->filter = add_quarter;
}

void workload_teardown(void *state) {
    free(state);
}

uint64_t run(void *state) {
    const Signal *signal = state;
    Filter *const filter = signal->filter;
    uint32_t sum = 0;
    for (size_t i = 0; i < signal->count; i++)
        sum += filter(signal->samples[i]);
    return sum;
}
