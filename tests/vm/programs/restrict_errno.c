/* `restrict` holds for one call. So a function may reach errno through such a pointer in some
 * calls, and have sqrt set it in others. */
#include "../hot.h"

#include <errno.h>

enum { POINTS = 24, LARGEST = 50 };

static double squares[POINTS], roots[POINTS];

static void scatter(int round) {
    for (int i = 0; i < POINTS; i++)
        squares[i] = (double)(noise(round, i) % 100) - 20;
    errno = 0;
}

static void root_or_reset(int i, int *restrict status) {
    if (squares[i] > LARGEST)
        *status = 0;
    else
        roots[i] = sqrt(squares[i]);
}

__attribute__((noinline)) static void reset_on_the_way(int *status) {
    for (int i = 0; i < POINTS; i++)
        root_or_reset(i, status);
}

static uint64_t written_in_the_loop(int round) {
    scatter(round);
    reset_on_the_way(&errno);
    return (uint64_t)errno;
}

/* -1 means "go on". */
static int root_or_status(int i, const int *restrict status) {
    if (squares[i] > LARGEST)
        return *status & 0xff;
    roots[i] = sqrt(squares[i]);
    return -1;
}

__attribute__((noinline)) static int stop_on_the_way(int *status) {
    for (int i = 0; i < POINTS; i++) {
        int outcome = root_or_status(i, status);
        if (outcome >= 0)
            return outcome;
    }
    return 1;
}

static uint64_t read_on_the_way_out(int round) {
    scatter(round);
    return (uint64_t)stop_on_the_way(&errno);
}

int main(void) {
    RUN_HOT(written_in_the_loop);
    RUN_HOT(read_on_the_way_out);
    return 0;
}
