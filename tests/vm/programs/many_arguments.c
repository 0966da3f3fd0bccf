/* More arguments than there are registers, and narrow ones that the caller must extend. */
#include "../hot.h"

static double weigh(int8_t a, double b, uint16_t c, float d, int64_t e, double f, bool g, double h,
                    int i, double j, const int *k, double l, int16_t m, float n, uint8_t o,
                    double p, long double q, double r, float s) {
    return a + 2 * b + 3 * c + 4 * d + 5 * (double)e + 6 * f + 7 * g + 8 * h + 9 * i + 10 * j +
           11 * *k + 12 * l + 13 * m + 14 * n + 15 * o + 16 * p + 17 * (double)q + 18 * r + 19 * s;
}

static int8_t narrow_result(int value) {
    return (int8_t)value;
}

static __typeof__(weigh) *volatile weigh_indirectly = weigh;

static uint64_t calls(int round) {
    __typeof__(weigh) *target = weigh_indirectly;
    double direct = weigh(narrow_result(round), 1, 65535, 2, -round, 3, round & 1, 4, 5, 6, &round,
                          7, -8, 9, 255, 10, round, 11, 12);
    return mix_double(0, target(-1, direct, 2, 3, 4, 5, true, 6, 7, 8, &round, 9, 10, 11, 12, 13,
                                14, 15, (float)round));
}

int main(void) {
    RUN_HOT(calls);
    return 0;
}
