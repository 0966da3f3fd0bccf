/* Has functions of its own under names that the runtime needs from libc, and counts their calls. */
#include "../../hot.h"

static int calls;

/* A header may declare the name, so it is given only to the linker. */
#define OWN(name)                                                                                  \
    int own_##name(void) __asm__(#name);                                                           \
    int own_##name(void) {                                                                         \
        return ++calls;                                                                            \
    }

OWN(syscall)
OWN(prctl)
OWN(clock_gettime)
OWN(getpid)
OWN(getrlimit)
OWN(getauxval)
OWN(mmap)
OWN(mprotect)
OWN(openat)
OWN(fcntl)
OWN(sigaction)
OWN(shmget)
OWN(writev)

static uint64_t step(int round) {
    return noise(round, own_syscall() + own_clock_gettime());
}

int main(void) {
    RUN_HOT(step);
    printf("%d calls\n", calls);
    return 0;
}
