/* Truncation, extension, promotion and comparison at every width. */
#include "../hot.h"

static uint64_t conversions(int round) {
    uint64_t wide = noise(round, 0);
    int8_t s8 = (int8_t)wide;
    uint8_t u8 = (uint8_t)(wide >> 8);
    int16_t s16 = (int16_t)(wide >> 16);
    uint16_t u16 = (uint16_t)(wide >> 24);
    int32_t s32 = (int32_t)(wide >> 32);
    uint32_t u32 = (uint32_t)wide;
    bool flag = wide & 0x100;
    int64_t results[] = {s8,
                         u8,
                         s16,
                         u16,
                         s32,
                         u32,
                         flag,
                         -flag,
                         s8 * u8,
                         (int8_t)(s8 + 100),
                         (uint8_t)~u8,
                         (int16_t)(s16 * 3),
                         (uint16_t)s8,
                         (uint32_t)s16,
                         (uint32_t)(u32 * u32),
                         s8 < u8,
                         s16 >= s8,
                         (uint32_t)s32 < u32,
                         s32 < (int32_t)u32,
                         (int64_t)wide<s32, wide>
                             u32};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT(results); i++)
        hash = mix(hash, results[i]);
    return hash;
}

static uint64_t narrow_counters(int round) {
    uint64_t hash = 0;
    int8_t down = (int8_t)round;
    for (uint8_t up = 250; up != 4; up++)
        hash = mix(hash, up + down--);
    return hash;
}

int main(void) {
    RUN_HOT(conversions);
    RUN_HOT(narrow_counters);
    return 0;
}
