/* What does a compiler gain by knowing the size of a matrix?
 *
 * Matrices are n by n doubles, row by row. a(i,j) = i + j + 1 and b(i,j) = i − 2j. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { MIXED_SIZES = 12 };

typedef struct {
    int n;
    double *a, *b, *c;
    int mixed_sizes[MIXED_SIZES];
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

/* The control: products at twelve sizes from a table, so that there is no size to learn. Each takes
 * its operands from the start of a and b. */
uint64_t mixed(void *state) {
    const Matrices *matrices = state;
    double sum = 0;
    for (int step = 0; step < MIXED_SIZES; step++) {
        const int n = matrices->mixed_sizes[step];
        product(n, matrices->a, matrices->b, matrices->c);
        sum += digest(n, matrices->c);
    }
    return bits_of(sum);
}

void *workload_setup(int64_t size) {
    const int n = (int)size;
    const int largest = n / 2 + MIXED_SIZES > n ? n / 2 + MIXED_SIZES : n;
    const size_t bytes = (size_t)largest * (size_t)largest * sizeof(double);
    Matrices *matrices = malloc(sizeof *matrices);
    *matrices = (Matrices){.n = n, .a = malloc(bytes), .b = malloc(bytes), .c = malloc(bytes)};
    for (int at = 0; at < largest * largest; at++) {
        const int i = at / n, j = at % n;
        matrices->a[at] = i + j + 1;
        matrices->b[at] = i - 2 * j;
    }
    for (int step = 0; step < MIXED_SIZES; step++)
        matrices->mixed_sizes[step] = n / 2 + 1 + step;
    return matrices;
}

void workload_teardown(void *state) {
    Matrices *matrices = state;
    free(matrices->a);
    free(matrices->b);
    free(matrices->c);
    free(matrices);
}
