/* A solver lets its user choose the order of accuracy. What does that choice cost at run time? */
#include "common.h"

enum { POINTS = 512, STEPS = 4 };

static int radius;
static double *coefficients;

typedef struct {
    double *initial, *even, *odd;
} Rod;

static void step(const double *now, double *next, int points) {
    for (int i = radius; i < points + radius; i++) {
        double change = coefficients[0] * now[i];
        for (int distance = 1; distance <= radius; distance++)
            change += coefficients[distance] * (now[i - distance] + now[i + distance]);
        next[i] = now[i] + change;
    }
}

void *workload_setup(int64_t size) {
    Rod *rod = allocate(1, sizeof *rod);
    uint64_t seed = 1;
    radius = (int)size;
    coefficients = allocate(radius + 1, sizeof(double));
    for (int distance = 1; distance <= radius; distance++) {
        coefficients[distance] = 0.1 / (distance * distance);
        coefficients[0] -= 2 * coefficients[distance];
    }
    int padded = POINTS + 2 * radius;
    *rod = (Rod){allocate(padded, sizeof(double)), allocate(padded, sizeof(double)),
                 allocate(padded, sizeof(double))};
    for (int i = 0; i < POINTS; i++)
        rod->initial[radius + i] = random_below(&seed, 100);
    return rod;
}

uint64_t run(void *state) {
    Rod *rod = state;
    const double *now = rod->initial;
    for (int time = 0; time < STEPS; time++) {
        double *next = time % 2 == 0 ? rod->even : rod->odd;
        step(now, next, POINTS);
        now = next;
    }
    return checksum(now + radius, sizeof(double[POINTS]));
}
