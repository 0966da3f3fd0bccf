/* A function called steadily but seldom: 10 times, then a pause of at least 5 ms, 60 times over.
 * The argument says whether the pause is `work` or a `wait`. */
#include "../../hot.h"

static uint64_t lukewarm(uint64_t seed) {
    for (int i = 0; i < 2; i++)
        seed = seed * 31 + (seed >> 7) + 1;
    return seed;
}

static void work_us(long microseconds) {
    for (clock_t start = clock(); clock() - start < microseconds * CLOCKS_PER_SEC / 1000000;)
        continue;
}

int main(int argc, char **argv) {
    bool works = argc > 1 && strcmp(argv[1], "work") == 0;
    uint64_t hash = 0;
    for (int burst = 0; burst < 60; burst++) {
        for (int call = 0; call < 10; call++)
            hash = lukewarm(hash);
        (works ? work_us : sleep_us)(5000);
    }
    printf("%" PRIx64 "\n", hash);
    return 0;
}
