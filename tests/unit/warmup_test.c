/* Changepoints and warm-up classes. */
#include "driver/analyse/changepoints.h"
#include "driver/analyse/warmup.h"
#include "tests/unit/simulate.h"

#include <criterion/criterion.h>
#include <math.h>

/* `before` up to index `step`, then 1; each with 1% of noise. */
static double *step_series(size_t count, size_t step, double before) {
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    double *times = g_new(double, count);
    for (size_t i = 0; i < count; i++)
        times[i] = (i < step ? before : 1) * (1 + 0.01 * simulate_normal(random));
    return times;
}

static Warmup classify_step(size_t count, size_t step, double before) {
    g_autofree double *times = step_series(count, step, before);
    return warmup_classify(times, count, DEFAULT_TOLERANCE);
}

Test(warmup, names_each_shape) {
    cr_expect_eq(classify_step(400, 0, 1).kind, WARMUP_FLAT);
    cr_expect_eq(classify_step(400, 100, 1.03).kind, WARMUP_FLAT);
    cr_expect_eq(classify_step(400, 100, 1.2).kind, WARMUP_WARMUP);
    cr_expect_eq(classify_step(400, 100, 0.8).kind, WARMUP_SLOWDOWN);
    cr_expect_eq(classify_step(400, 340, 1.2).kind, WARMUP_NO_STEADY_STATE);
    cr_expect_eq(classify_step(400, 100, 1.2).first_steady, 100);
}

Test(warmup, a_noisy_interpreter_is_still_a_warm_up) {
    g_autofree double *times = step_series(400, 60, 100);
    for (size_t i = 0; i < 60; i += 2)
        times[i] *= 1.4;
    const Warmup warmup = warmup_classify(times, 400, DEFAULT_TOLERANCE);
    cr_expect_eq(warmup.kind, WARMUP_WARMUP);
    cr_expect_eq(warmup.first_steady, 60);
}

Test(warmup, a_slower_first_point_never_looks_flatter) {
    for (int tenths = 15; tenths < 100; tenths++)
        cr_expect_eq(classify_step(100, 1, tenths / 10.0).kind, WARMUP_WARMUP, "%d tenths", tenths);
}

Test(warmup, spikes_are_outliers) {
    g_autofree double *times = step_series(1000, 0, 1);
    times[500] = times[900] = times[901] = times[999] = 50;
    cr_expect_eq(warmup_classify(times, 1000, DEFAULT_TOLERANCE).kind, WARMUP_FLAT);
}

Test(warmup, a_long_series_is_binned_but_indexed_as_given) {
    const Warmup warmup = classify_step(100000, 20000, 2);
    cr_expect_eq(warmup.kind, WARMUP_WARMUP);
    cr_expect_eq(warmup.first_steady, 20000);
}

Test(warmup, short_equal_and_zero_series_are_flat) {
    const double zeros[50] = {0};
    const double threes[] = {3, 3, 3, 3, 3};
    for (size_t count = 1; count <= G_N_ELEMENTS(threes); count++)
        cr_expect_eq(warmup_classify(threes, count, DEFAULT_TOLERANCE).kind, WARMUP_FLAT);
    cr_expect_eq(warmup_classify(zeros, 50, DEFAULT_TOLERANCE).kind, WARMUP_FLAT);
}

Test(warmup, the_unit_does_not_matter) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int trial = 0; trial < 40; trial++) {
        enum { COUNT = 200 };
        g_autofree double *times = step_series(COUNT, (size_t)g_rand_int_range(random, 0, COUNT),
                                               g_rand_double_range(random, 0.7, 1.5));
        const Warmup original = warmup_classify(times, COUNT, DEFAULT_TOLERANCE);
        const double unit = pow(10, g_rand_int_range(random, -9, 10));
        for (size_t i = 0; i < COUNT; i++)
            times[i] *= unit;
        const Warmup scaled = warmup_classify(times, COUNT, DEFAULT_TOLERANCE);
        cr_assert(scaled.kind == original.kind && scaled.first_steady == original.first_steady);
    }
}

/* Calls of `before` ticks up to index `step` and of `after` from there, with 1% of noise, as a
 * clock that counts whole ticks reads them. It runs on between calls, or else has a random phase.
 */
static double *coarse_series(size_t count, size_t step, double before, double after,
                             GRand *random) {
    const double unit = pow(10, g_rand_int_range(random, -6, 4));
    const bool back_to_back = g_rand_boolean(random);
    double *times = g_new(double, count);
    double now = 1e6;
    for (size_t i = 0; i < count; i++) {
        const double start = now + (back_to_back ? 0 : g_rand_double(random));
        now = start + (i < step ? before : after) * (1 + 0.01 * simulate_normal(random));
        times[i] = floor(now) * unit - floor(start) * unit;
    }
    return times;
}

Test(warmup, ties_from_a_coarse_clock_make_no_changepoint) {
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    for (int trial = 0; trial < 200; trial++) {
        const size_t count = trial % 50 == 0 ? 5000 : (size_t)g_rand_int_range(random, 100, 600);
        const double ticks = g_rand_double_range(random, 0.1, trial % 2 ? 3 : 20);
        g_autofree double *times = coarse_series(count, 0, ticks, ticks, random);
        cr_expect_eq(warmup_classify(times, count, DEFAULT_TOLERANCE).kind, WARMUP_FLAT,
                     "trial %d: %zu times of %g ticks", trial, count, ticks);
    }
}

Test(warmup, a_tick_that_is_itself_rounded_makes_no_changepoint) {
    enum { COUNT = 400 };
    g_autoptr(GRand) random = g_rand_new_with_seed(12);
    for (int trial = 0; trial < 30; trial++) {
        const double share = g_rand_double_range(random, 0.05, 0.95);
        double times[COUNT];
        for (size_t i = 0; i < COUNT; i++)
            times[i] =
                floor(15.625 * (1 + (g_rand_double(random) < share)) + g_rand_double(random));
        cr_expect_eq(warmup_classify(times, COUNT, DEFAULT_TOLERANCE).kind, WARMUP_FLAT, "%g",
                     share);
    }
}

Test(warmup, real_steps_show_through_a_coarse_clock) {
    enum { COUNT = 500 };
    g_autoptr(GRand) random = g_rand_new_with_seed(13);
    for (int trial = 0; trial < 60; trial++) {
        const double fast = g_rand_double_range(random, 2, 8);
        const double slow = fast + g_rand_double_range(random, 1, 4);
        const size_t step = trial % 3 == 2 ? 420 : 100;
        const bool slows = trial % 3 == 1;
        g_autofree double *times =
            coarse_series(COUNT, step, slows ? fast : slow, slows ? slow : fast, random);
        const Warmup found = warmup_classify(times, COUNT, DEFAULT_TOLERANCE);
        const WarmupClass kinds[] = {WARMUP_WARMUP, WARMUP_SLOWDOWN, WARMUP_NO_STEADY_STATE};
        cr_expect_eq(found.kind, kinds[trial % 3], "trial %d: %g and %g", trial, fast, slow);
        cr_expect(labs((long)found.first_steady - (long)step) <= 15, "trial %d", trial);
    }
}

Test(warmup, a_short_step_without_noise_is_not_taken_for_a_tick) {
    double times[100];
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++)
        times[i] = i < 3 ? 10 : 5;
    const Warmup warmup = warmup_classify(times, G_N_ELEMENTS(times), DEFAULT_TOLERANCE);
    cr_expect(warmup.kind == WARMUP_WARMUP && warmup.first_steady == 3);
}

static double plain_cost(const double *values, size_t begin, size_t end, size_t count) {
    const double length = (double)(end - begin);
    double mean = 0;
    double variance = 0;
    for (size_t i = begin; i < end; i++)
        mean += values[i] / length;
    for (size_t i = begin; i < end; i++)
        variance += pow(values[i] - mean, 2) / length;
    return length * log(fmax(variance, 1e-11)) + 15 * log((double)count);
}

Test(changepoints, pruning_loses_nothing_against_a_full_search) {
    enum { COUNT = 80 };
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int trial = 0; trial < 100; trial++) {
        double values[COUNT];
        double level = 1;
        for (size_t i = 0; i < COUNT; i++) {
            level = g_rand_double(random) < 0.05 ? g_rand_double_range(random, 1, 3) : level;
            values[i] = level + 0.02 * simulate_normal(random);
        }
        double best[COUNT + 1] = {0};
        for (size_t end = 1; end <= COUNT; end++) {
            best[end] = INFINITY;
            for (size_t begin = 0; begin + 2 <= end; begin++)
                best[end] = fmin(best[end], best[begin] + plain_cost(values, begin, end, COUNT));
        }
        g_autoptr(GArray) segments = changepoints_segment(values, COUNT);
        double found = 0;
        for (guint i = 0; i < segments->len; i++) {
            const Segment *segment = &g_array_index(segments, Segment, i);
            found += plain_cost(values, segment->begin, segment->end, COUNT);
        }
        cr_assert_float_eq(found, best[COUNT], 1e-4, "trial %d", trial);
    }
}

#define COMBINE(...)                                                                               \
    warmup_combine((WarmupClass[]){__VA_ARGS__}, G_N_ELEMENTS(((WarmupClass[]){__VA_ARGS__})))

Test(warmup, processes_must_agree) {
    cr_expect_eq(COMBINE(WARMUP_FLAT, WARMUP_FLAT, WARMUP_WARMUP), WARMUP_FLAT);
    cr_expect_eq(COMBINE(WARMUP_FLAT, WARMUP_WARMUP, WARMUP_WARMUP), WARMUP_WARMUP);
    cr_expect_eq(COMBINE(WARMUP_SLOWDOWN, WARMUP_SLOWDOWN), WARMUP_SLOWDOWN);
    cr_expect_eq(COMBINE(WARMUP_SLOWDOWN, WARMUP_WARMUP), WARMUP_INCONSISTENT);
    cr_expect_eq(COMBINE(WARMUP_FLAT, WARMUP_FLAT, WARMUP_FLAT, WARMUP_FLAT, WARMUP_SLOWDOWN),
                 WARMUP_FLAT);
    cr_expect_eq(COMBINE(WARMUP_FLAT, WARMUP_FLAT, WARMUP_FLAT, WARMUP_SLOWDOWN, WARMUP_SLOWDOWN),
                 WARMUP_INCONSISTENT);
    cr_expect_eq(COMBINE(WARMUP_SLOWDOWN, WARMUP_NO_STEADY_STATE), WARMUP_INCONSISTENT);
}
