/* Notes to the optimiser inside a loop that is compiled while it runs. */
#include "../hot.h"

enum { CELLS = 1000 };

/* The test has aotjit-cc inline this at build time, with a promise that holds for one call. */
static inline void carry(unsigned *restrict to, const unsigned *restrict from, unsigned factor) {
    *to = 1 + (__builtin_constant_p(factor) && factor == 2 ? *from + *from : *from * factor);
}

__attribute__((noinline)) static void carry_along(unsigned *cells, int count, int rounds) {
    for (int round = 0; round < rounds; round++) {
        cells[0] += round;
        for (int i = 0; i < count; i++)
            carry(&cells[i + 1], &cells[i], 3);
    }
}

/* Nothing but the assumption uses `offset`. */
__attribute__((noinline)) static long sum_aligned(const char *bytes, int offset, long count) {
    long sum = 0;
    for (long i = 0; i < count; i++)
        sum += *(const char *)__builtin_assume_aligned(bytes + 16 * (i % 4), 16, offset);
    return sum;
}

int main(void) {
    static unsigned cells[CELLS + 1];
    static _Alignas(16) const char bytes[80] = {1, 2, 3, 4, 5};
    carry_along(cells, opaque(CELLS), opaque(100));
    printf("%u %ld\n", cells[CELLS], sum_aligned(bytes + 4, opaque(4), opaque(100000)));
    return 0;
}
