#include "../subject.h"

enum { ROWS = 16, COLUMNS = 200 };

static float table[ROWS * COLUMNS];

#define PRODUCT(place)                                                                             \
    for (long i = 0; i < ROWS; i++) {                                                              \
        float sum = place;                                                                         \
        for (long j = 0; j < COLUMNS; j++)                                                         \
            sum += table[i * COLUMNS + j] * x[j];                                                  \
        (place) = sum;                                                                             \
    }

SUBJECT static void changed_own_element(float *y, const float *x) {
    PRODUCT(y[i]);
}

SUBJECT static void changed_short_sum_of_any_length(float *y, const float *x, int length) {
    long hidden = opaque(length);
    for (long i = 0; i < 4L * ROWS + hidden; i++) {
        float sum = 0;
        for (long j = 0; j < hidden; j++)
            sum += table[i + j] * x[j];
        y[i] = sum;
    }
}

/* Late on the stride is 0. */
SUBJECT static void refused_any_stride(float *y, const float *x, int stride) {
    long hidden = opaque(stride);
    PRODUCT(y[i * hidden]);
}

SUBJECT static void refused_in_place(float *x) {
    PRODUCT(x[i]);
}

static uint64_t step(int round) {
    static float x[COLUMNS], y[8 * ROWS];
    for (int i = 0; i < COLUMNS; i++)
        x[i] = table[i * ROWS + round % ROWS] = (float)((round + i) % 9) / 64;
    changed_own_element(y, x);
    changed_short_sum_of_any_length(y, x, 1 + round % 9);
    refused_any_stride(y, x, early_then_late(round, 1 + round % 7, 0));
    refused_in_place(x);
    return mix_double(mix_double(0, x[ROWS - 1]), y[0] + y[ROWS - 1]);
}

int main(void) {
    RUN_HOT(step);
    return 0;
}
