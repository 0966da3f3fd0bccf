/* Where C allows several results, prints whether the first was also that of every later call. */
#include "../../hot.h"

static double multiply_add(double x, int n) {
    return x * (5 * n) - 1;
}

static double standard_pragma(double x, int n) {
#pragma STDC FP_CONTRACT ON
    return x * (5 * n) - 1;
}

static double clang_pragma(double x, int n) {
#pragma clang fp contract(fast)
    return 1 - x * (5 * n);
}

static double least_zero(double x, int n) {
    return fmin(n - 2, x * -0.0);
}

static double greatest_zero(double x, int n) {
    return fmax(-(double)(n - 2), x * 0);
}

static double powers(double x, int n) {
    double sum = 0;
    for (int i = 1; i < 40; i++)
        sum += pow(4 * n, x * i) - exp2(3 * x * i);
    return sum;
}

/* The shift has `n` profiled, and so guessed. */
#define CHECK(function)                                                                            \
    do {                                                                                           \
        uint64_t first = 0;                                                                        \
        bool changes = false;                                                                      \
        for (int round = 0; round < ROUNDS; round++) {                                             \
            int n = opaque(2);                                                                     \
            uint64_t hash = mix_double(64 >> n, function(opaque(1) / 10.0, n));                    \
            first = round ? first : hash;                                                          \
            changes |= hash != first;                                                              \
        }                                                                                          \
        printf("%s %s\n", #function, changes ? "changes" : "is steady");                           \
    } while (0)

int main(void) {
    CHECK(multiply_add);
    CHECK(standard_pragma);
    CHECK(clang_pragma);
    CHECK(least_zero);
    CHECK(greatest_zero);
    CHECK(powers);
    return 0;
}
