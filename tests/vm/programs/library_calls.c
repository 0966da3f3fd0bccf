/* A library call gives the same result and errno after a guess or inlining has shown its argument.
 */
#include "../hot.h"

#include <errno.h>

static double fraction(int round) {
    return (double)(noise(round, 0) >> 11) * 0x1p-49;
}

/* The shift has `n` profiled, and so guessed. */
#define WITH_GUESS(name, expression)                                                               \
    __attribute__((noinline)) static double name##_of(double x, int n) {                           \
        return (expression) * (64 >> n);                                                           \
    }                                                                                              \
    static uint64_t name(int round) {                                                              \
        errno = 0;                                                                                 \
        uint64_t hash = mix_double(0, name##_of(round % 7 ? fraction(round) : 1e200, opaque(2)));  \
        return mix(hash, errno);                                                                   \
    }

WITH_GUESS(square, pow(x, n))
WITH_GUESS(root, pow(x, 1.0 / n))
WITH_GUESS(reciprocal, pow(x - x, 1 - n))
WITH_GUESS(power_of_eight, pow(4 * n, x))
WITH_GUESS(power_of_ten, powf(5.0F * (float)n, (float)x))
WITH_GUESS(integer_power, __builtin_powi(x, 5 * n) + __builtin_powi(0.1 * n, 9 * n))
WITH_GUESS(constant_sine, sinf(0.1234567F * (float)n) + tanf(4.37F * (float)n) + x)
WITH_GUESS(scaled, ldexp(x, 500 * n) + exp2(n * 600))
WITH_GUESS(narrowed, (float)log((float)x) + (float)cos((float)(n * x)))

static uint64_t written_exponents(int round) {
    double x = fraction(round);
    return mix_double(mix_double(0, pow(x, 2)), pow(x, -1) + __builtin_powi(x, 4));
}

/* Nothing stores to it, but only the whole program shows that. */
double exponent = 2;

static uint64_t unchanged_exponent(int round) {
    errno = 0;
    uint64_t hash = mix_double(0, pow(round % 7 ? fraction(round) : 1e200, exponent));
    return mix(hash, errno);
}

static double apply(double (*function)(double, double), double x, int n) {
    return function(x, n);
}

static uint64_t through_a_pointer(int round) {
    int n = opaque(2);
    errno = 0;
    uint64_t hash = mix_double(64 >> n, apply(pow, round % 7 ? fraction(round) : 1e200, n));
    return mix(hash, errno);
}

__attribute__((noinline)) static int difference(const void *a, const void *b, size_t length) {
    return memcmp(a, b, length);
}

/* glibc's answer is another near the end of a page. */
static uint64_t differences(int round) {
    static _Alignas(4096) uint64_t words[2];
    words[0] = noise(round, 0);
    words[1] = noise(round, 1);
    return (uint64_t)difference(&words[0], &words[1], (size_t)opaque(8));
}

static uint64_t no_memory(int round) {
    static void *volatile kept;
    size_t bytes = SIZE_MAX / 2 - (size_t)opaque(round);
    errno = 0;
    void *block = malloc(bytes);
    int error = errno;
    kept = block;
    return error == ENOMEM;
}

int main(void) {
    RUN_HOT(square);
    RUN_HOT(root);
    RUN_HOT(reciprocal);
    RUN_HOT(power_of_eight);
    RUN_HOT(power_of_ten);
    RUN_HOT(integer_power);
    RUN_HOT(constant_sine);
    RUN_HOT(scaled);
    RUN_HOT(narrowed);
    RUN_HOT(written_exponents);
    RUN_HOT(unchanged_exponent);
    RUN_HOT(through_a_pointer);
    RUN_HOT(differences);
    RUN_HOT(no_memory);
    return 0;
}
