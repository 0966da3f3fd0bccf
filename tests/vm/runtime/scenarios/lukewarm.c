/* A function called steadily but seldom: 20 times, then a pause of at least 5 ms, 60 times over. */
#include "../../hot.h"

static uint64_t lukewarm(uint64_t seed) {
    for (int i = 0; i < 2; i++)
        seed = seed * 31 + (seed >> 7) + 1;
    return seed;
}

int main(void) {
    uint64_t hash = 0;
    for (int burst = 0; burst < 60; burst++) {
        for (int call = 0; call < 20; call++)
            hash = lukewarm(hash);
        sleep_us(5000);
    }
    printf("%" PRIx64 "\n", hash);
    return 0;
}
