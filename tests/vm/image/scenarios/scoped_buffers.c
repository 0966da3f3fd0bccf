/* Locals of different blocks share their place on the stack, or this recursion would overflow it.
 */
#include "../../hot.h"

enum { BYTES = 400 };

__attribute__((noinline)) static unsigned use(unsigned char *buffer, unsigned seed) {
    memset(buffer, (int)seed, BYTES);
    return buffer[opaque(7)];
}

#define CASE(number)                                                                               \
    case number: {                                                                                 \
        unsigned char buffer[BYTES];                                                               \
        sum += use(buffer, sum + number);                                                          \
    } break

static unsigned descend(unsigned depth, unsigned divisor) {
    unsigned sum = 0;
    for (unsigned i = 0; i < 20; i++)
        sum += (depth + i) / divisor;
    switch (depth % 8) {
        CASE(0);
        CASE(1);
        CASE(2);
        CASE(3);
        CASE(4);
        CASE(5);
        CASE(6);
        CASE(7);
    default:
        break;
    }
    return depth ? (unsigned)mix(descend(depth - 1, divisor), sum) : sum;
}

static uint64_t shallow(int round) {
    return descend(round % 50, early_then_late(round, 3, 5));
}

int main(void) {
    RUN_HOT(shallow);
    if (!getenv("EARLY_ROUNDS_ONLY"))
        printf("%u\n", descend(opaque(10000), opaque(3)));
    return 0;
}
