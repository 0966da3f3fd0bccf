/* As many functions as it is told get hot together; then one gets lukewarm, and a large one hot. */
#include "../../hot.h"

#define STIR(n) seed = (seed ^ seed >> 23) * (0x9e3779b97f4a7c15U + (n));
#define DEFINE(n)                                                                                  \
    __attribute__((noinline)) static uint64_t stir_##n(uint64_t seed) {                            \
        STIR(n) return seed;                                                                       \
    }
#define NAME(n) stir_##n,
#define TEN(X, n) X(n##0) X(n##1) X(n##2) X(n##3) X(n##4) X(n##5) X(n##6) X(n##7) X(n##8) X(n##9)
#define FORTY(X, n) TEN(X, n##1) TEN(X, n##2) TEN(X, n##3) TEN(X, n##4)

FORTY(DEFINE, 1)

static uint64_t (*const functions[])(uint64_t) = {FORTY(NAME, 1)};

static uint64_t lukewarm(uint64_t seed) {
    STIR(0) return seed;
}

static uint64_t large(uint64_t seed) {
    FORTY(STIR, 1) FORTY(STIR, 2) FORTY(STIR, 3) FORTY(STIR, 4);
    FORTY(STIR, 5) FORTY(STIR, 6) FORTY(STIR, 7) FORTY(STIR, 8);
    FORTY(STIR, 9);
    return seed;
}

int main(int argc, char **argv) {
    int count = argc > 1 ? atoi(argv[1]) : 1;
    uint64_t hash = 1;
    for (int stage = 0; stage < 4; stage++) {
        for (int call = 0; call < ROUNDS * count; call++)
            hash = functions[call % count](hash);
        wait_for_compiler();
    }
    for (int call = 0; call < ROUNDS / 10; call++)
        hash = lukewarm(hash);
    wait_for_compiler();
    for (int call = 0; call < 2 * ROUNDS; call++)
        hash = large(hash);
    printf("%" PRIx64 "\n", hash);
    return 0;
}
