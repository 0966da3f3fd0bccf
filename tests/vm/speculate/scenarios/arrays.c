/* A nest that reads one array and writes another, until it is made to work in place. */
#include "../../hot.h"

enum { SIDE = 4 };

__attribute__((noinline)) static void smooth(const int *from, int *to, int side) {
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
            to[row * side + column] = (from[row * side] + from[column] + 1) / 2;
}

int main(void) {
    int cells[2][SIDE * SIDE];
    uint64_t hash = 0;
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < SIDE * SIDE; i++)
            cells[0][i] = (int)(noise(round, i) % 100);
        int *to = cells[early_then_late(round, 1, 0)];
        smooth(cells[0], to, opaque(SIDE));
        for (int i = 0; i < SIDE * SIDE; i++)
            hash = mix(hash, to[i]);
    }
    printf("%" PRIx64 "\n", hash);
    return 0;
}
