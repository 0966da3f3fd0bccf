/* A program of FUNCTIONS different small functions, written out by the preprocessor. The
 * experiments that need much code share it, and each brings its own workload_setup. */

#include <stddef.h>
#include <stdint.h>

#ifndef FUNCTIONS
#define FUNCTIONS 30
#endif

/* EACH_n(X, p) applies X to n different numbers that begin with the digits p. */
#define EACH_10(X, p)                                                                              \
    X(p##0) X(p##1) X(p##2) X(p##3) X(p##4) X(p##5) X(p##6) X(p##7) X(p##8) X(p##9)
/* clang-format off */
#define EACH_100(X, p)                                                                             \
    EACH_10(X, p##0) EACH_10(X, p##1) EACH_10(X, p##2) EACH_10(X, p##3) EACH_10(X, p##4)           \
    EACH_10(X, p##5) EACH_10(X, p##6) EACH_10(X, p##7) EACH_10(X, p##8) EACH_10(X, p##9)
#define EACH_1000(X, p)                                                                            \
    EACH_100(X, p##0) EACH_100(X, p##1) EACH_100(X, p##2) EACH_100(X, p##3) EACH_100(X, p##4)      \
    EACH_100(X, p##5) EACH_100(X, p##6) EACH_100(X, p##7) EACH_100(X, p##8) EACH_100(X, p##9)
/* clang-format on */
#define EACH_30(X, p) EACH_10(X, p##0) EACH_10(X, p##1) EACH_10(X, p##2)
#define EACH_3000(X, p) EACH_1000(X, p##0) EACH_1000(X, p##1) EACH_1000(X, p##2)

#define EACH_OF_EXPANDED(count, X) EACH_##count(X, 1)
#define EACH_OF(count, X) EACH_OF_EXPANDED(count, X)

enum { LANES = 32 };

static uint32_t lanes[LANES];
static volatile uint32_t first_seed = 1; /* so that no compiler works the answer out */

/* The number makes each body different, so that no compiler or linker merges them. */
#define DEFINE(number)                                                                             \
    static uint32_t function_##number(uint32_t seed) {                                             \
        uint32_t sum = 0;                                                                          \
        for (uint32_t i = 0; i < LANES; i++) {                                                     \
            lanes[i] = (seed + i) * (number);                                                      \
            sum += lanes[i] ^ (lanes[i] >> 7);                                                     \
        }                                                                                          \
        return sum;                                                                                \
    }
EACH_OF(FUNCTIONS, DEFINE)

/* Not const, so that the functions stay apart instead of being inlined into one. */
#define LIST(number) function_##number,
uint32_t (*functions[FUNCTIONS])(uint32_t) = {EACH_OF(FUNCTIONS, LIST)};

uint64_t first_function(void *state) {
    (void)state;
    return functions[0](first_seed);
}

uint64_t every_function(void *state) {
    (void)state;
    uint32_t value = first_seed;
    for (size_t i = 0; i < FUNCTIONS; i++)
        value = functions[i](value);
    return value;
}
