/* Usage: PROGRAM WIDTH STRIDE TARGET
 * Sums rows of a picture, through one of two functions. */
#include <stdio.h>
#include <stdlib.h>

static int cells[4096];

static int doubled(int cell) {
    return 2 * cell;
}

static int negated(int cell) {
    return -cell;
}

__attribute__((noinline)) long sum_rows(int width, int stride, int (*map)(int)) {
    long sum = 0;
    for (int row = 0; row < 32; row++)
        for (int column = 0; column < width; column++)
            sum += map(cells[row * stride + column]);
    return sum;
}

int main(int argc, char **argv) {
    if (argc != 4)
        return 2;
    long total = 0;
    for (int round = 0; round < 200; round++) {
        cells[round] = round;
        total += sum_rows(atoi(argv[1]), atoi(argv[2]), atoi(argv[3]) ? negated : doubled);
    }
    printf("%ld\n", total);
    return 0;
}
