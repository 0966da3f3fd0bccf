/* errno survives every change of tier: a compile, OSR and deoptimisation. */
#include "../hot.h"

#include <errno.h>

static uint64_t digest(int length) {
    uint64_t hash = 0;
    for (int i = 0; i < length; i++)
        hash = mix(hash, i);
    return hash;
}

/* Volatile, so that the optimiser cannot answer from the store that it saw. */
static int current_errno(void) {
    return *(volatile int *)&errno;
}

static uint64_t across_calls(int round) {
    errno = 1000 + round;
    uint64_t hash = digest(early_then_late(round, 4, 6));
    return mix(hash, current_errno());
}

int main(void) {
    printf("at start %d\n", current_errno());
    long overflowed = strtol("99999999999999999999", NULL, 10);
    int laps_with_erange = 0;
    for (int i = 0; i < 20000; i++)
        laps_with_erange += current_errno() == ERANGE;
    printf("%ld %d\n", overflowed, laps_with_erange);
    RUN_HOT(across_calls);
    return 0;
}
