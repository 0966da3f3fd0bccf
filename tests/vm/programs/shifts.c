/* Shifts and rotations by every count, with the sign bit set and clear. */
#include "../hot.h"

static uint64_t shifts(int round) {
    uint64_t wide = noise(round, 0);
    uint32_t word = (uint32_t)wide;
    int count = round % 64, half = round % 32;
    uint64_t hash = mix(wide << count, wide >> count);
    hash = mix(hash, (int64_t)wide >> count);
    hash = mix(hash, word << half);
    hash = mix(hash, word >> half);
    hash = mix(hash, (int32_t)word >> half);
    hash = mix(hash, (int8_t)word >> (round % 8));
    hash = mix(hash, word << half | word >> (-half & 31));
    return mix(hash, wide >> count | wide << (-count & 63));
}

int main(void) {
    RUN_HOT(shifts);
    return 0;
}
