/* Forty functions get hot one after another, and then the last of them far hotter than the rest. */
#include "../../hot.h"

#define STIR(n)                                                                                    \
    seed = (seed ^ seed >> 23) * (0x9e3779b97f4a7c15U + (n)) + (0x2545f4914f6cdd1dU ^ (n));
#define STIR_4(n) STIR(n) STIR((n) + 100) STIR((n) + 200) STIR((n) + 300)
#define DEFINE(n)                                                                                  \
    static uint64_t stir_##n(uint64_t seed) {                                                      \
        do {                                                                                       \
            STIR_4(n) STIR_4((n) + 400) STIR_4((n) + 800) STIR_4((n) + 1200)                       \
        } while (seed % 4 == 0);                                                                   \
        return seed;                                                                               \
    }
#define NAME(n) stir_##n,
#define TEN(X, n) X(n##0) X(n##1) X(n##2) X(n##3) X(n##4) X(n##5) X(n##6) X(n##7) X(n##8) X(n##9)
#define FORTY(X) TEN(X, 1) TEN(X, 2) TEN(X, 3) TEN(X, 4)

FORTY(DEFINE)

static uint64_t (*const functions[])(uint64_t) = {FORTY(NAME)};

int main(void) {
    uint64_t hash = 1;
    for (int i = 0; i < COUNT(functions); i++)
        for (int call = 0; call < 400; call++)
            hash = functions[i](hash);
    for (int call = 0; call < 8000; call++)
        hash = stir_49(hash);
    wait_for_compiler();
    for (int i = 0; i < COUNT(functions); i++)
        hash = functions[i](hash);
    printf("%" PRIx64 "\n", hash);
    return 0;
}
