/* Two things that look like more than they are: one array whose pointer is loaded twice, and one
 * function's limit, which has two values because it has two callers. */
#include "../../hot.h"

typedef struct Grid {
    int width, height;
    double *from, *to;
} Grid;

static int below(int value, int limit) {
    return value < limit ? value : limit;
}

__attribute__((noinline)) static void spread(const Grid *grid) {
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++)
            grid->to[y * grid->width + x] = grid->from[x];
        for (int x = 0; x < grid->width; x++)
            grid->to[y * grid->width + x] += y;
    }
}

__attribute__((noinline)) static double sample(const Grid *grid) {
    double sum = 0;
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            sum += grid->to[below(y + 1, grid->height - 1) * grid->width +
                            below(x + 1, grid->width - 1)];
    return sum;
}

int main(void) {
    double from[5], to[15];
    Grid grid = {opaque(5), opaque(3), from, to};
    uint64_t hash = 0;
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < COUNT(from); i++)
            from[i] = (double)(noise(round, i) % 100);
        spread(&grid);
        hash = mix_double(hash, sample(&grid));
    }
    printf("%" PRIx64 "\n", hash);
    return 0;
}
