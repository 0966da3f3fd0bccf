/* Secret sharing evaluates one polynomial at every holder's point. What does a modulus that is
 * configured at start-up cost against one that the compiler knows? */
#include "common.h"

enum { HOLDERS = 256, DEGREE = 7 };

static uint64_t modulus;

typedef struct {
    uint32_t coefficients[DEGREE + 1];
    uint32_t shares[HOLDERS];
} Sharing;

static uint32_t multiply_add(uint32_t a, uint32_t b, uint32_t c) {
    return (uint32_t)(((uint64_t)a * b + c) % modulus);
}

static uint32_t evaluate(const uint32_t *coefficients, uint32_t point) {
    uint32_t value = 0;
    for (int power = DEGREE; power >= 0; power--)
        value = multiply_add(value, point, coefficients[power]);
    return value;
}

void *workload_setup(int64_t size) {
    Sharing *sharing = allocate(1, sizeof *sharing);
    uint64_t seed = 1;
    modulus = (uint64_t)size;
    for (int power = 0; power <= DEGREE; power++)
        sharing->coefficients[power] = (uint32_t)(next_random(&seed) % modulus);
    return sharing;
}

uint64_t run(void *state) {
    Sharing *sharing = state;
    for (uint32_t holder = 0; holder < HOLDERS; holder++)
        sharing->shares[holder] = evaluate(sharing->coefficients, holder + 1);
    return checksum(sharing->shares, sizeof sharing->shares);
}
