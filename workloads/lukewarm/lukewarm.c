/* Is a function that is called steadily, but has a tiny share of the work, ever optimised? The size
 * is the other work between calls, in kB for libc to clear, which is not timed. */

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { STEPS = 16 };

typedef struct {
    char *memory;
    size_t bytes;
    uint64_t seed;
} Pace;

void *workload_setup(int64_t size) {
    static Pace pace;
    pace = (Pace){.memory = malloc((size_t)size << 10), .bytes = (size_t)size << 10, .seed = 1};
    if (!pace.memory)
        abort();
    return &pace;
}

void workload_reset(void *state) {
    const Pace *pace = state;
    memset(pace->memory, 1, pace->bytes);
}

uint64_t run(void *state) {
    const Pace *pace = state;
    uint64_t value = pace->seed;
    for (uint64_t step = 0; step < STEPS; step++)
        value = (value ^ (value >> 3)) * 31 + step;
    return value;
}
