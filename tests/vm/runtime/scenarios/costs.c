/* Calls two functions with no loop equally often. One takes some hundred times as long. */
#include "../../hot.h"

#define STIR seed = (seed ^ seed >> 23) * (0x9e3779b97f4a7c15U + __COUNTER__);
#define TEN(step) step step step step step step step step step step

__attribute__((noinline)) static uint64_t cheap(uint64_t seed) {
    STIR return seed;
}

__attribute__((noinline)) static uint64_t costly(uint64_t seed) {
    TEN(TEN(STIR)) return seed;
}

int main(int argc, char **argv) {
    uint64_t hash = 1;
    for (int calls = argc > 1 ? atoi(argv[1]) : 1; calls > 0; calls--)
        hash = costly(cheap(hash));
    printf("%" PRIx64 "\n", hash);
    return 0;
}
