/* Can any compiler beat another on a loop that the divider bounds?
 *
 * π/4 = 1 − 1/3 + 1/5 − ..., with `size` terms after the leading 1. The checksum is the sum. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int64_t terms;
} Series;

typedef double Lanes __attribute__((vector_size(4 * sizeof(double))));

static uint64_t bits_of(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* Adds the terms ±1/(2i − 1) for i from `first` to `last`, in order. `first` is even. */
static double add_terms(double sum, int64_t first, int64_t last) {
    double sign = 1;
    for (int64_t i = first; i <= last; i++) {
        sign = -sign;
        sum += sign / (double)(2 * i - 1);
    }
    return sum;
}

uint64_t scalar(void *state) {
    const Series *series = state;
    return bits_of(add_terms(1, 2, series->terms + 1));
}

uint64_t vector(void *state) {
    const Series *series = state;
    const int64_t steps = series->terms / 4;
    const Lanes signs = {-1, 1, -1, 1};
    Lanes divisors = {3, 5, 7, 9}, sums = {0};
    for (int64_t step = 0; step < steps; step++) {
        sums += signs / divisors;
        divisors += 8;
    }
    double sum = 1 + sums[0] + sums[1] + sums[2] + sums[3];
    return bits_of(add_terms(sum, 2 + 4 * steps, series->terms + 1));
}

void *workload_setup(int64_t size) {
    Series *series = malloc(sizeof *series);
    series->terms = size;
    return series;
}

void workload_teardown(void *state) {
    free(state);
}
