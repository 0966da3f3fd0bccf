/* Builtins that become LLVM intrinsics. */
#include "../hot.h"

static uint64_t bits_and_overflow(int round) {
    uint64_t wide = noise(round, 0) >> (round % 60) | 2;
    uint32_t word = (uint32_t)wide;
    int32_t sum;
    uint64_t product;
    int8_t difference;
    int overflows = __builtin_add_overflow((int32_t)word, INT32_MAX / 2, &sum);
    overflows += 2 * __builtin_mul_overflow(wide, wide, &product);
    overflows += 4 * __builtin_sub_overflow(round % 300, 100U, &difference);
    __builtin_prefetch(&wide);
    if (round < 0)
        __builtin_unreachable();
    uint64_t results[] = {overflows,
                          sum,
                          product,
                          difference,
                          __builtin_clz(word),
                          __builtin_clzll(wide),
                          __builtin_ctzll(wide),
                          __builtin_popcountll(wide),
                          __builtin_parity(word),
                          __builtin_ffs(round),
                          __builtin_bswap16(word),
                          __builtin_bswap32(word),
                          __builtin_bswap64(wide),
                          abs(round - 1000),
                          __builtin_expect(round == 7, 0),
                          __builtin_constant_p(3),
                          __builtin_object_size(&wide, 0),
                          __builtin_frame_address(0) != NULL};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT(results); i++)
        hash = mix(hash, results[i]);
    return hash;
}

static uint64_t rounding(int step) {
    double x = (step - 1000) / 4.0;
    uint64_t hash = mix_double(mix_double(lrint(x), round(x)), trunc(x) + ceil(x));
    return mix_double(mix_double(hash, fma(x, 0.1, 1e-9)), copysign(fmax(x, 3), -x) + fmin(x, NAN));
}

int main(void) {
    RUN_HOT(bits_and_overflow);
    RUN_HOT(rounding);
    return 0;
}
