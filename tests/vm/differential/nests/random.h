/* Seeded choices, the same on every machine. */
#pragma once

#include "../../hot.h"

typedef struct Random {
    uint64_t state;
} Random;

static inline Random random_from(uint64_t seed, uint64_t stream) {
    return (Random){mix(mix(1, seed), stream)};
}

static inline uint64_t random_bits(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    return mix(mix(1, random->state), 0);
}

static inline int below(Random *random, int limit) {
    return (int)((random_bits(random) >> 16) % (uint64_t)limit);
}

static inline bool chance(Random *random, int percent) {
    return below(random, 100) < percent;
}

#define PICK(random, ...)                                                                          \
    ((const int64_t[]){__VA_ARGS__}[below(random, COUNT(((const int64_t[]){__VA_ARGS__})))])
