/* One long call goes in and out of OSR code as its inner bound and divisor keep changing. */
#include "../hot.h"

static int width, divisor;

static void choose(int phase) {
    width = opaque(2 + phase % 5);
    divisor = opaque(3 + phase / 2);
}

int main(void) {
    uint64_t hash = 0, older = 1;
    int tally[4] = {0}, *cell = tally;
    double drift = 0;
    for (int lap = 0; lap < 18000; lap++) {
        if (lap % 3000 == 0)
            choose(lap / 3000);
        if (lap % 3000 == 1500)
            wait_for_compiler();
        for (int i = 0; i < width; i++) {
            uint64_t next = older + hash / divisor + i;
            older = hash;
            hash = next;
        }
        *cell += (int)(hash & 7);
        cell = tally + lap % 4;
        drift += 0.1;
    }
    printf("%" PRIx64 " %" PRIx64 " %d %d %a\n", hash, older, tally[0], tally[3], drift);
    return 0;
}
