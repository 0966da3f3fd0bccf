/* A divisor that was constant changes, once in its high half alone and once to a guarded zero. */
#include "../hot.h"

typedef struct {
    uint64_t modulus;
} Ring;

static int global_divisor;

static uint64_t digits(int64_t value, int base, const Ring *ring) {
    uint64_t hash = 0;
    for (int i = 0; i < 4; i++) {
        hash = mix(hash, value % base) % ring->modulus;
        value /= base;
        if (global_divisor != 0)
            hash += value / global_divisor;
    }
    return hash;
}

static uint64_t divisors(int round) {
    Ring ring = {1009 + ((uint64_t)early_then_late(round - 200, 0, 1) << 32)};
    global_divisor = early_then_late(round - 400, 8, round % 3 - 1);
    return digits((int64_t)noise(round, 0), early_then_late(round, 10, -7), &ring);
}

int main(void) {
    RUN_HOT(divisors);
    return 0;
}
