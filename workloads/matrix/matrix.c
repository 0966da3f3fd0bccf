/* What does a compiler gain by knowing the size of a matrix?
 *
 * Matrices are n by n doubles, row by row. a(i,j) = i + j + 1 and b(i,j) = i − 2j. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { MIXED_SIZES = 6 };

typedef struct {
    int n;
    double *a, *b, *c;
} Matrices;

static void product(int n, const double *a, const double *b, double *c) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            double sum = 0;
            for (int k = 0; k < n; k++)
                sum += a[i * n + k] * b[k * n + j];
            c[i * n + j] = sum;
        }
    }
}

/* The top right element, which tells a matrix from its transpose, plus the trace. */
static double digest(int n, const double *m) {
    double sum = m[n - 1];
    for (int i = 0; i < n; i++)
        sum += m[i * n + i];
    return sum;
}

static uint64_t bits_of(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

uint64_t multiply(void *state) {
    const Matrices *matrices = state;
    product(matrices->n, matrices->a, matrices->b, matrices->c);
    return bits_of(digest(matrices->n, matrices->c));
}

/* m ← ones + 0.00005 (m + m·m), from m(i,j) = i + n·j: the benchmark of C++ proposal P1609. */
uint64_t update(void *state) {
    const Matrices *matrices = state;
    const int n = matrices->n;
    double *m = matrices->a, *square = matrices->c;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            m[i * n + j] = i + n * j;
    product(n, m, m, square);
    for (int i = 0; i < n * n; i++)
        m[i] = 1 + 0.00005 * (m[i] + square[i]);
    return bits_of(digest(n, m));
}

/* Products at 1/6, 2/6, ... of n, rounded up, so that there is no one size to learn. Each takes
 * its operands from the start of a and b. */
uint64_t mixed(void *state) {
    const Matrices *matrices = state;
    double sum = 0;
    for (int step = 1; step <= MIXED_SIZES; step++) {
        int n = (matrices->n * step + MIXED_SIZES - 1) / MIXED_SIZES;
        product(n, matrices->a, matrices->b, matrices->c);
        sum += digest(n, matrices->c);
    }
    return bits_of(sum);
}

void *workload_setup(int64_t size) {
    const int n = (int)size;
    const size_t bytes = (size_t)(size * size) * sizeof(double);
    Matrices *matrices = malloc(sizeof *matrices);
    *matrices = (Matrices){n, malloc(bytes), malloc(bytes), malloc(bytes)};
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            matrices->a[i * n + j] = i + j + 1;
            matrices->b[i * n + j] = i - 2 * j;
        }
    }
    return matrices;
}

void workload_teardown(void *state) {
    Matrices *matrices = state;
    free(matrices->a);
    free(matrices->b);
    free(matrices->c);
    free(matrices);
}
