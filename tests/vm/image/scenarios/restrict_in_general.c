/* An inlined `restrict` holds for one call. Each call here reads what the one before wrote, and the
 * late rounds run the loop in general code. */
#include "../../hot.h"

enum { CELLS = 64 };

static inline void carry(unsigned *restrict to, const unsigned *restrict from, unsigned step) {
    *to = *from * 3 + step;
}

__attribute__((noinline)) static void chain(unsigned *to, const unsigned *from, long length,
                                            unsigned divisor) {
    for (long i = 0; i < length; i++)
        carry(&to[i], &from[i], 1000 / divisor);
}

static uint64_t overlapping(int round) {
    static unsigned cells[CELLS];
    cells[0] = (unsigned)round;
    chain(cells + opaque(1), cells, early_then_late(round, 40, 50), early_then_late(round, 3, 7));
    uint64_t hash = 0;
    for (int i = 0; i < CELLS; i++)
        hash = mix(hash, cells[i]);
    return hash;
}

int main(void) {
    RUN_HOT(overlapping);
    return 0;
}
