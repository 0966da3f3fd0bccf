/* Long calls, whose divisor changes half way. */
#include "../../hot.h"

enum { STEPS = 2000000 };

static int divisor = 10;

__attribute__((noinline)) static void reach_half_way(void) {
    divisor = opaque(7);
}

__attribute__((noinline)) static uint64_t remainders(void) {
    uint64_t sum = 0;
    for (int step = 0; step < STEPS; step++) {
        if (step == STEPS / 2)
            reach_half_way();
        sum += (uint64_t)(step % divisor);
    }
    return sum;
}

int main(void) {
    for (int call = 0; call < 2; call++) {
        divisor = opaque(10);
        printf("%" PRIu64 "\n", remainders());
    }
    return 0;
}
