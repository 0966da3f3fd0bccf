/* Sums the areas of squares with sides 1 to size, and after the shift those of triangles. */
#include <stdint.h>

typedef struct {
    uint64_t count;
    uint64_t (*area)(uint64_t side);
} Shapes;

static uint64_t square(uint64_t side) {
    return side * side;
}

static uint64_t triangle(uint64_t side) {
    return side * (side + 1) / 2;
}

void *workload_setup(int64_t size) {
    static Shapes shapes;
    shapes = (Shapes){(uint64_t)size, square};
    return &shapes;
}

void workload_shift(void *state) {
    ((Shapes *)state)->area = triangle;
}

uint64_t run(void *state) {
    const Shapes *shapes = state;
    uint64_t sum = 0;
    for (uint64_t side = 1; side <= shapes->count; side++)
        sum += shapes->area(side);
    return sum;
}
