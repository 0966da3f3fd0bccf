/* 128-bit integers: arithmetic, shifts, comparisons, calls and conversions. */
#include "../hot.h"

typedef unsigned __int128 Wide;

static Wide power(Wide base, int exponent) {
    Wide result = 1;
    for (int i = 0; i < exponent; i++)
        result *= base;
    return result;
}

static uint64_t arithmetic(int round) {
    Wide a = power(noise(round, 0), early_then_late(round, 3, 5)), b = noise(round, 1) | 1;
    __int128 negative = -(__int128)(a >> 1);
    Wide folded = (a / b + a % b) ^ (a << (round % 128)) ^ (Wide)(negative >> (round % 128));
    folded += (Wide)(negative / 1000003) + (a > folded) + (negative < (__int128)folded);
    return mix_double(mix((uint64_t)folded, (uint64_t)(folded >> 64)), (double)negative);
}

int main(void) {
    RUN_HOT(arithmetic);
    return 0;
}
