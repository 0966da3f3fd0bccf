/* Loops that divide 64-bit integers by a constant, on random numbers and on those around the
 * multiples of the divisor and the ends of the range. */
#include "../hot.h"

enum { NUMBERS = 43 };

static uint64_t numbers[NUMBERS], results[2][NUMBERS];

__attribute__((noinline)) static void make_numbers(int round, uint64_t divisor) {
    for (int i = 0; i < NUMBERS; i++) {
        uint64_t random = noise(round, i), multiple = random - random % divisor;
        const uint64_t kinds[] = {random, multiple, -multiple, random >> round % 64, 0, INT64_MAX};
        numbers[i] = kinds[i % COUNT(kinds)] + noise(i, round) % 3 - 1;
    }
}

__attribute__((noinline)) static uint64_t outcome(void) {
    uint64_t hash = 0;
    for (int i = 0; i < NUMBERS; i++)
        hash = mix(mix(hash, results[0][i]), results[1][i]);
    return hash;
}

#define DIVIDE(name, type, value)                                                                  \
    __attribute__((noinline)) static void divide_##name(type divisor) {                            \
        for (int i = 0; i < NUMBERS; i++)                                                          \
            results[0][i] = (uint64_t)((type)numbers[i] / divisor);                                \
        for (int i = 0; i < NUMBERS; i++)                                                          \
            results[1][i] = (uint64_t)((type)numbers[i] % divisor);                                \
    }                                                                                              \
    static uint64_t name(int round) {                                                              \
        make_numbers(round, (uint64_t)(value));                                                    \
        divide_##name(value);                                                                      \
        return outcome();                                                                          \
    }

DIVIDE(by_three, uint64_t, 3)
DIVIDE(by_a_guess, uint64_t, early_then_late(round, 1000000007, 65521))
DIVIDE(by_33_bits, uint64_t, (UINT64_C(1) << 32) + 1)
DIVIDE(by_62_bits, uint64_t, (UINT64_C(1) << 62) - 1)
DIVIDE(by_63_bits, uint64_t, (UINT64_C(1) << 63) - 25)
DIVIDE(signed_by_seven, int64_t, 7)
DIVIDE(signed_by_a_guess, int64_t, early_then_late(round, 998244353, -10))

int main(void) {
    RUN_HOT(by_three);
    RUN_HOT(by_a_guess);
    RUN_HOT(by_33_bits);
    RUN_HOT(by_62_bits);
    RUN_HOT(by_63_bits);
    RUN_HOT(signed_by_seven);
    RUN_HOT(signed_by_a_guess);
    return 0;
}
