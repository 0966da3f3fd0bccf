/* Forks without pthread_atfork's handlers, while a safepoint is waiting for this thread. */
#define _GNU_SOURCE
#include "../../hot.h"

#include <sys/wait.h>
#include <unistd.h>

static uint64_t step(int round) {
    return noise(round, 0);
}

int main(void) {
    sleep_us(50000);
    if (_Fork() == 0)
        RUN_HOT(step);
    else
        wait(NULL);
    return 0;
}
