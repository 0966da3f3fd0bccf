/* Traps, flags and rounding. gcc is right about these only without optimisation. */
#define _GNU_SOURCE
#include "../../hot.h"

#include <fenv.h>
#ifdef __x86_64__
#include <immintrin.h>
#endif

enum { LENGTH = 32 };

static const int ROUNDINGS[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};

static double quotient(double a, double b) {
    return a / b;
}

static uint64_t guarded_operations(int round) {
    double numbers[LENGTH], results[LENGTH];
    for (int i = 0; i < LENGTH; i++)
        numbers[i] = (round + i) % 3 - 1;
    feclearexcept(FE_ALL_EXCEPT);
    feenableexcept(FE_DIVBYZERO | FE_INVALID);
    for (int i = 0; i < LENGTH; i++)
        results[i] = numbers[i] != 0 ? i / numbers[i] : 0;
    for (int i = 0; i < LENGTH; i++)
        results[i] += numbers[i] >= 0 ? sqrt(numbers[i]) : isless(NAN, numbers[i]);
    fedisableexcept(FE_ALL_EXCEPT);
    return mix_double(0, results[round % LENGTH]);
}

static uint64_t each_rounding(int round) {
    double a = round + 1, b = opaque(7);
    int n = opaque(3);
    uint64_t hash = 64 >> n;
    for (int i = 0; i < COUNT(ROUNDINGS); i++) {
        fesetround(ROUNDINGS[i]);
        hash = mix_double(hash, quotient(a, b));
        hash = mix_double(hash, 1.0 / n);
        hash = mix_double(hash, (double)n - 3);
        hash = mix_double(hash, (float)noise(round, 0));
        hash = mix_double(hash, (double)((long double)a / 3));
        hash = mix_double(hash, rint(a / 2) + nearbyint(a / 4) + (double)lrint(a / 8));
        hash = mix_double(hash, cbrt(a));
#ifdef __x86_64__
        hash = mix(hash, (uint64_t)_mm_cvtsd_si32(_mm_set_sd(a * 0.25)));
#endif
    }
    fesetround(FE_TONEAREST);
    return hash;
}

static uint64_t product_before_the_change(int round) {
    double product = (round + 0.1) * 0.7;
    fesetround(FE_UPWARD);
    double sum = product + 0.3;
    fesetround(FE_TONEAREST);
    return mix_double(0, sum);
}

static uint64_t flags(int round) {
    static const double numbers[] = {0, 1, 3, 1e-300, 1e300, 1e10};
    double a = numbers[round % COUNT(numbers)], b = numbers[round / 7 % COUNT(numbers)];
    feclearexcept(FE_ALL_EXCEPT);
    double result = quotient(a, b);
    uint64_t hash = (uint64_t)fetestexcept(FE_ALL_EXCEPT);
    feclearexcept(FE_ALL_EXCEPT);
    float narrow = (float)a;
    hash = mix(hash, (uint64_t)fetestexcept(FE_ALL_EXCEPT));
    return mix_double(hash, result + narrow);
}

/* The VM counts, compiles and links in the middle of this loop. */
static void stay_exact(void) {
    double sum = 0;
    feclearexcept(FE_ALL_EXCEPT);
    for (int i = 0; i < 100 * ROUNDS; i++)
        sum += i;
    printf("flags %d\n", fetestexcept(FE_ALL_EXCEPT) + (sum < 0));
}

int main(void) {
    stay_exact();
    RUN_HOT(guarded_operations);
    RUN_HOT(each_rounding);
    RUN_HOT(product_before_the_change);
    RUN_HOT(flags);
    return 0;
}
