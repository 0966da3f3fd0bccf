/* Is a function that is called steadily, but seldom, ever compiled? The size is the pause between
 * calls in microseconds, which is not timed. */

#include <stdint.h>
#include <time.h>

enum { STEPS = 16 };

typedef struct {
    struct timespec pause;
    uint64_t seed;
} Pace;

void *workload_setup(int64_t size) {
    static Pace pace;
    pace = (Pace){.pause = {.tv_sec = size / 1000000, .tv_nsec = size % 1000000 * 1000}, .seed = 1};
    return &pace;
}

void workload_reset(void *state) {
    const Pace *pace = state;
    nanosleep(&pace->pause, NULL);
}

uint64_t run(void *state) {
    const Pace *pace = state;
    uint64_t value = pace->seed;
    for (uint64_t step = 0; step < STEPS; step++)
        value = (value ^ (value >> 3)) * 31 + step;
    return value;
}
