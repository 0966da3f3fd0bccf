/* long double in arithmetic, arguments, results, memory and values live round a loop. */
#include "../hot.h"

static long double blend(long double a, int weight, long double b) {
    return (a * weight + b) / (weight + 1);
}

static uint64_t series(int round) {
    long double history[4] = {0}, sum = 0;
    int terms = early_then_late(round, 4, 3);
    for (int i = 0; i < terms; i++) {
        sum = blend(sum, i, 1.0L / (round + i + 1));
        history[i] = sum > 0.01L ? -sum : sum;
    }
    long double beyond_double = history[2] - (double)history[2];
    return mix_double(mix_double((uint64_t)(sum * 1e18L), (double)beyond_double),
                      (double)sqrtl(sum));
}

int main(void) {
    long double sum = 0;
    for (int i = 1; i < 20000; i++)
        sum += 1.0L / i;
    printf("%.19Lg\n", sum);
    RUN_HOT(series);
    return 0;
}
