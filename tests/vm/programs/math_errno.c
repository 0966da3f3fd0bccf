/* libm's functions set errno from inside hot loops, and whatever looks at it sees it in time. */
#include "../hot.h"

#include <errno.h>

enum { POINTS = 24 };

typedef struct Cloud {
    int dimensions;
    double *places, *lengths;
} Cloud;

static double places[POINTS * 4], lengths[POINTS];

/* In one round of five, one number is negative. */
static Cloud scatter(int round) {
    for (int i = 0; i < COUNT(places); i++)
        places[i] = (double)(noise(round, i) % 100);
    if (round % 5 == 0)
        places[noise(round, 0) % POINTS] = -1000;
    errno = round;
    return (Cloud){early_then_late(round, 3, 4), places, lengths};
}

static uint64_t outcome(void) {
    uint64_t hash = (uint64_t)errno;
    for (int i = 0; i < POINTS; i++)
        hash = mix_double(hash, lengths[i]);
    return hash;
}

__attribute__((noinline)) static void measure(const Cloud *cloud) {
    for (int point = 0; point < POINTS; point++) {
        double sum = 0;
        for (int i = 0; i < cloud->dimensions; i++)
            sum += cloud->places[point * cloud->dimensions + i];
        cloud->lengths[point] = sqrt(sum);
    }
}

static uint64_t after_the_loop(int round) {
    Cloud cloud = scatter(round);
    measure(&cloud);
    return outcome();
}

static uint64_t after_a_break(int round) {
    scatter(round);
    for (int i = 0; i < POINTS; i++) {
        lengths[i] = sqrtf((float)places[i]);
        if (lengths[i] > 9.5)
            break;
    }
    return outcome();
}

/* The last bound fails its guard, after the loop has met the negative number. */
__attribute__((noinline)) static void measure_ragged(const Cloud *clouds) {
    for (int point = 0; point < POINTS; point++) {
        lengths[point] = sqrt(places[point]);
        for (int i = 0; i < clouds[point].dimensions; i++)
            lengths[point] += i;
    }
}

static uint64_t after_a_failed_guard(int round) {
    Cloud clouds[POINTS], last = scatter(round);
    for (int point = 0; point < POINTS; point++)
        clouds[point] = point < POINTS - 1 ? (Cloud){.dimensions = opaque(3)} : last;
    measure_ragged(clouds);
    return outcome();
}

static uint64_t within_the_loop(int round) {
    scatter(round);
    uint64_t hash = 0;
    for (int i = 0; i < POINTS; i++) {
        lengths[i] = sqrt(places[i]);
        hash = mix(hash, errno);
    }
    return mix(hash, outcome());
}

__attribute__((noinline)) static uint64_t watch(const int *watched, const int *bound) {
    uint64_t hash = 0;
    for (int i = 0; i < POINTS; i++) {
        lengths[i] = sqrt(places[i]);
        for (int k = 0; k < *bound; k++)
            hash = mix(hash, *watched);
    }
    return hash;
}

static uint64_t through_a_pointer(int round) {
    scatter(round);
    int other = errno = opaque(2);
    int *const pointers[] = {&other, &errno};
    uint64_t hash = watch(pointers[opaque(round >= FIRST_LATE_ROUND)],
                          pointers[opaque(round >= (FIRST_LATE_ROUND + ROUNDS) / 2)]);
    return mix(hash, outcome());
}

/* The last failure is the one that counts. */
static uint64_t with_another_error(int round) {
    scatter(round);
    for (int i = 0; i < POINTS; i++)
        lengths[i] = sqrt(places[i]) + (log(places[i + POINTS]) > 1);
    return outcome();
}

/* This one writes more than errno. */
static uint64_t with_a_sign(int round) {
    uint64_t hash = 0;
    for (int i = 0; i < POINTS; i++) {
        bool is_large = lgamma(-0.5 - (double)(noise(round, i) % 4)) > 0;
        hash = mix(hash, 2 * signgam + is_large);
    }
    return hash;
}

int main(void) {
    RUN_HOT(after_the_loop);
    RUN_HOT(after_a_break);
    RUN_HOT(after_a_failed_guard);
    RUN_HOT(within_the_loop);
    RUN_HOT(through_a_pointer);
    RUN_HOT(with_another_error);
    RUN_HOT(with_a_sign);
    return 0;
}
