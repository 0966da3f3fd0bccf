/* Windows that slide along an array, whose loops may change places, and near misses whose may not.
 * Every update depends on the order of the terms. */
#include "../hot.h"

enum { LENGTH = 160, ROOM = 400 };

static float sums[ROOM], samples[ROOM], taps[ROOM];

#define UPDATE(place) sum[place] = sum[place] * 0.75F + x[i] * y[j]

static float plain(float *sum, const float *x, const float *y, int length, int width) {
    for (int i = 0; i < length; i++)
        for (int j = 0; j < width; j++)
            UPDATE(i + j);
    return 0;
}

static float strided(float *sum, const float *x, const float *y, int length, int width) {
    for (long i = 3; i < length; i++) {
        float gain = x[i + 1] + (float)i;
        for (int j = 1; j < width; j++)
            sum[2 * i + j + 5] = sum[2 * i + j + 5] * 0.5F + gain * y[j];
    }
    return 0;
}

static float leftwards(float *sum, const float *x, const float *y, int length, int width) {
    for (int i = 0; i < length; i++)
        for (int j = 0; j < width; j++)
            UPDATE(i - j + 20);
    return 0;
}

static float halved(float *sum, const float *x, const float *y, int length, int width) {
    for (int i = 0; i < length; i++)
        for (int j = 0; j < width; j++)
            UPDATE(i / 2 + j);
    return 0;
}

static float from_neighbour(float *sum, const float *x, const float *y, int length, int width) {
    for (int i = 0; i < length; i++)
        for (int j = 0; j < width; j++)
            sum[i + j + 1] = sum[i + j] * 0.75F + x[i] * y[j];
    return 0;
}

static float with_total(float *sum, const float *x, const float *y, int length, int width) {
    float total = 0;
    for (int i = 0; i < length; i++)
        for (int j = 0; j < width; j++)
            total += UPDATE(i + j);
    return total;
}

static float two_bounds(float *sum, const float *x, const float *y, int length, int width) {
    for (int i = 0; i < length && i < LENGTH - 9; i++)
        for (int j = 0; j < width; j++)
            UPDATE(i + j);
    return 0;
}

/* Late, the nest is empty and has no taps, or its samples are the array that it updates. */
#define DEFINE_STEP(kernel)                                                                        \
    static uint64_t run_##kernel(int round) {                                                      \
        for (int i = 0; i < ROOM; i += 3)                                                          \
            sums[i] = samples[i] = taps[i / 3] = (float)(noise(round, i) % 1000) / 7;              \
        bool is_late = round >= FIRST_LATE_ROUND, is_empty = is_late && round % 7 == 0;            \
        float total =                                                                              \
            kernel(sums, round > FIRST_LATE_ROUND + 400 ? sums + 2 : samples,                      \
                   is_empty ? NULL : taps, is_empty ? 0 : LENGTH + round % 5, opaque(6));          \
        uint64_t hash = mix_double(0, total);                                                      \
        for (int i = 0; i < ROOM; i++) {                                                           \
            hash = mix_double(hash, sums[i]);                                                      \
            sums[i] = 1;                                                                           \
        }                                                                                          \
        return hash;                                                                               \
    }
DEFINE_STEP(plain)
DEFINE_STEP(strided)
DEFINE_STEP(leftwards)
DEFINE_STEP(halved)
DEFINE_STEP(from_neighbour)
DEFINE_STEP(with_total)
DEFINE_STEP(two_bounds)

int main(void) {
    RUN_HOT(run_plain);
    RUN_HOT(run_strided);
    RUN_HOT(run_leftwards);
    RUN_HOT(run_halved);
    RUN_HOT(run_from_neighbour);
    RUN_HOT(run_with_total);
    RUN_HOT(run_two_bounds);
    return 0;
}
