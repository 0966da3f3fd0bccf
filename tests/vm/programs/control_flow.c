/* A loop with two entries, jumps out of nested loops, and short-circuit side effects. */
#include "../hot.h"

static uint64_t irreducible_loop(int round) {
    uint64_t hash = round;
    int left = 6;
    if (round & 1)
        goto second;
first:
    hash = mix(hash, 1);
second:
    hash = mix(hash, 2);
    if (left-- > 0)
        goto first;
    return hash;
}

static uint64_t early_exits(int round) {
    int effects = 0, row, column = 0;
    for (row = 0; row < 4; row++)
        for (column = 0; column < 4; column++) {
            if ((row == column && ++effects > 2) || (round % 3 == 0 && ++effects == 5))
                continue;
            if (row * 4 + column == round % 23)
                goto found;
        }
    effects = -effects;
found:
    return mix(mix(row, column), effects);
}

int main(void) {
    RUN_HOT(irreducible_loop);
    RUN_HOT(early_exits);
    return 0;
}
