/* Signed and unsigned bit-fields, with storage units of 24, 40, 48, 56 and 72 bits. */
#include "../hot.h"

#pragma pack(push, 1)
typedef struct {
    unsigned low : 7;
    int high : 17;
} Bits24;
typedef struct {
    uint64_t low : 9;
    int64_t high : 31;
} Bits40;
typedef struct {
    uint64_t low : 5;
    int64_t high : 43;
} Bits48;
typedef struct {
    uint64_t low : 30;
    int64_t high : 26;
} Bits56;
typedef struct {
    uint64_t low : 9;
    int64_t high : 63;
} Bits72;
#pragma pack(pop)

/* The neighbours show a store that is wider than its unit. */
#define UPDATE(Type)                                                                               \
    do {                                                                                           \
        static Type cells[3];                                                                      \
        Type *cell = &cells[round % 3];                                                            \
        cell->high = (int64_t)noise(round, 0);                                                     \
        cell->low += round;                                                                        \
        for (int i = 0; i < 3; i++)                                                                \
            hash = mix(mix(hash, cells[i].low), (int64_t)cells[i].high);                           \
    } while (0)

static Bits24 swap_24(Bits24 bits) {
    return (Bits24){bits.high, bits.low};
}

static Bits48 swap_48(Bits48 bits) {
    return (Bits48){bits.high, bits.low};
}

static uint64_t in_memory(int round) {
    uint64_t hash = 0;
    UPDATE(Bits24);
    UPDATE(Bits40);
    UPDATE(Bits48);
    UPDATE(Bits56);
    UPDATE(Bits72);
    return hash;
}

static uint64_t by_value(int round) {
    Bits24 small = swap_24((Bits24){round, -round});
    Bits48 large = swap_48((Bits48){round, -round});
    return mix(mix(small.low, small.high), mix(large.low, (int64_t)large.high));
}

int main(void) {
    RUN_HOT(in_memory);
    RUN_HOT(by_value);
    return 0;
}
