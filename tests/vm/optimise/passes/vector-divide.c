#include "../subject.h"

enum { NUMBERS = 32 };

SUBJECT static void changed_known_divisor(uint64_t *numbers, uint64_t divisor) {
    for (int i = 0; i < NUMBERS; i++)
        numbers[i] %= divisor;
}

/* It would leave no room to correct the estimate. */
SUBJECT static void refused_huge_divisor(uint64_t *numbers) {
    for (int i = 0; i < NUMBERS; i++)
        numbers[i] %= INT64_MAX - 24;
}

static uint64_t step(int round) {
    uint64_t numbers[NUMBERS], hash = 0;
    for (int i = 0; i < NUMBERS; i++)
        numbers[i] = noise(round, i);
    refused_huge_divisor(numbers);
    changed_known_divisor(numbers, opaque(1000003));
    for (int i = 0; i < NUMBERS; i++)
        hash = mix(hash, numbers[i]);
    return hash;
}

int main(void) {
    RUN_HOT(step);
    return 0;
}
