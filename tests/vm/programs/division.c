/* Quotients and remainders of either sign, at the limits, and behind a test for zero. */
#include "../hot.h"

static uint64_t signs(int round) {
    int64_t wide = (int64_t)noise(round, 0);
    int32_t word = (int32_t)wide;
    int divisor = round % 19 - 9;
    if (divisor == 0)
        return INT64_MIN / opaque(2) + INT32_MIN % opaque(7);
    uint64_t hash = mix(wide / divisor, wide % divisor);
    hash = mix(mix(hash, word / divisor), word % divisor);
    hash = mix(mix(hash, (uint32_t)word / (uint32_t)divisor), (uint32_t)word % (uint32_t)divisor);
    hash = mix(mix(hash, (uint64_t)wide / (uint64_t)divisor), (uint64_t)wide % (uint64_t)divisor);
    hash = mix(mix(hash, (int8_t)word / (int8_t)divisor), (uint16_t)word % (uint16_t)divisor);
    return mix(mix(hash, word / 8), wide % -16);
}

int main(void) {
    RUN_HOT(signs);
    return 0;
}
