/* The interpreter leaves a product to the sum that uses it, so a guard that fails between the two
 * must hand over the factors. */
#include "../hot.h"

typedef struct {
    uint64_t divisor;
} Settings;

static Settings settings;

static uint64_t fold(const Settings *from, uint64_t value, uint64_t factor) {
    for (int i = 0; i < 4; i++) {
        uint64_t product = value * (factor ^ i);
        value = factor % from->divisor + product;
    }
    return value;
}

static uint64_t sums(int round) {
    settings.divisor = early_then_late(round, 7, 9);
    uint64_t product = noise(round, 0) * noise(round, 1);
    return product + fold(&settings, noise(round, 2), noise(round, 3));
}

int main(void) {
    RUN_HOT(sums);
    return 0;
}
