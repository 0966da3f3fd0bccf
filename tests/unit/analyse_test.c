/* Intervals, verdicts and the stopping rule, against tables and simulated truth. */
#include "driver/analyse/levels.h"
#include "driver/analyse/stopping.h"
#include "tests/unit/simulate.h"

#include <criterion/criterion.h>

enum { TRIALS = 600, ROUNDS = 24 };

Test(interval, is_a_t_interval_on_logs) {
    /* The logs are -2 to 2: mean 0, standard error sqrt(1/2). Student's t(0.985, 4) is 3.2976. */
    const double values[] = {exp(-2), exp(1), exp(0), exp(2), exp(-1)};
    const Estimate estimate = estimate_typical(values, 5);
    cr_assert_float_eq(estimate.value, 1, 1e-12);
    cr_assert_float_eq(log(estimate.high), 3.2976 * sqrt(0.5), 1e-3);
    cr_assert_float_eq(estimate.low * estimate.high, 1, 1e-9);
}

Test(interval, degenerate_samples_give_no_infinity) {
    const Estimate one = estimate_typical((double[]){7}, 1);
    cr_assert(fabs(one.value - 7) < 1e-12 && isnan(one.low) && isnan(one.high));
    const Estimate equal = estimate_typical((double[]){7, 7, 7}, 3);
    cr_assert(fabs(equal.low - 7) < 1e-9 && fabs(equal.high - 7) < 1e-9);
    cr_assert(isnan(estimate_typical((double[]){0, 0}, 2).value));
    cr_assert(isnan(estimate_paired_ratio((double[]){1, 1}, (double[]){0, 0}, 2).value));
    cr_assert(isnan(estimate_ratio(one, (Estimate){0, 0, 0}).value));
}

Test(interval, pairing_cancels_drift) {
    const Estimate ratio =
        estimate_paired_ratio((double[]){30, 57, NAN, 45}, (double[]){10, 19, 12, 15}, 4);
    cr_assert(fabs(ratio.low - 3) < 1e-9 && fabs(ratio.high - 3) < 1e-9);
}

Test(interval, many_processes_outvote_a_disturbed_one) {
    const double times[] = {100, 101, 99, 100, 190, 100, 101, 99};
    const Estimate estimate = estimate_typical(times, G_N_ELEMENTS(times));
    cr_assert(estimate.low > 98 && estimate.high < 103);
}

Test(interval, a_mean_of_four_is_twice_as_sharp) {
    const Estimate each = {2, 2 / exp(0.1), 2 * exp(0.1)};
    const Estimate mean = estimate_mean_of((Estimate[]){each, each, each, each}, 4);
    cr_assert_float_eq(mean.value, 2, 1e-12);
    cr_assert_float_eq(mean.high, 2 * exp(0.05), 1e-12);
}

Test(layouts, each_alignment_weighs_the_same_and_is_no_noise) {
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    int covered = 0;
    for (int trial = 0; trial < 200; trial++) {
        double times[40];
        const size_t rounds = (size_t)g_rand_int_range(random, 8, 40);
        for (size_t round = 0; round < rounds; round++)
            times[round] = (round % 4 == 0 ? 1 : 16) * exp(0.02 * simulate_normal(random));
        const Estimate time = estimate_over_layouts(times, rounds);
        cr_assert_lt(time.high / time.low, 1.15);
        covered += time.low <= 8 && 8 <= time.high; /* the fourth root of 16³ */
    }
    cr_expect_geq(covered, 186);
}

Test(levels, a_cell_that_stopped_before_the_machine_slowed_keeps_its_ratios) {
    Level base = {(double[]){100, 100, 100, 200, 200, 200}, 6, NO_ESTIMATE};
    Level early = {(double[]){50, 50, 50, NAN, NAN, NAN}, 6, NO_ESTIMATE};
    Level late = {(double[]){25, 25, 25, 50, 50, 50}, 6, NO_ESTIMATE};
    levels_estimate((Level *[]){&base, &early, &late}, 3);
    cr_expect_float_eq(base.typical.value, 100 * sqrt(2), 1e-9);
    cr_expect_float_eq(base.typical.value / early.typical.value, 2, 0.002);
    cr_expect_float_eq(base.typical.value / late.typical.value, 4, 1e-9);
}

Test(levels, every_speedup_is_a_quotient_inside_its_interval) {
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int trial = 0; trial < 200; trial++) {
        Level levels[3];
        for (int i = 0; i < 3; i++) {
            levels[i] = level_new(ROUNDS);
            for (int round = g_rand_int_range(random, 2, ROUNDS); round-- > 0;)
                levels[i].times_ns[round] = exp(simulate_normal(random));
        }
        levels_estimate((Level *[]){&levels[0], &levels[1], &levels[2]}, 3);
        for (int i = 1; i < 3; i++) {
            const Estimate speedup = level_speedup(&levels[0], &levels[i]);
            cr_assert_eq(speedup.value, levels[0].typical.value / levels[i].typical.value);
            cr_assert(speedup.low <= speedup.value && speedup.value <= speedup.high);
        }
        for (int i = 0; i < 3; i++)
            level_clear(&levels[i]);
    }
}

Test(verdict, follows_the_interval) {
    cr_assert_eq(verdict_of((Estimate){1.10, 1.06, 1.14}), VERDICT_FASTER);
    cr_assert_eq(verdict_of((Estimate){0.90, 0.87, 0.93}), VERDICT_SLOWER);
    cr_assert_eq(verdict_of((Estimate){1.03, 1.02, 1.04}), VERDICT_SAME);
    cr_assert_eq(verdict_of((Estimate){1.00, 0.90, 1.11}), VERDICT_UNCLEAR);
    cr_assert_eq(verdict_of((Estimate){2.00, 0.90, 4.40}), VERDICT_UNCLEAR);
    cr_assert_eq(verdict_of((Estimate){2.00, NAN, NAN}), VERDICT_UNCLEAR);
    cr_assert_eq(verdict_of(NO_ESTIMATE), VERDICT_NONE);
}

typedef struct {
    double speedup;
    double noise;             /* the standard deviation of a process's log time */
    double disturbed;         /* the chance that a process is up to 1.9 times slower */
    size_t loaded_from_round; /* from then on, everything is 1.9 times slower; 0 for never */
} Truth;

typedef struct {
    double speedup_covered; /* shares of the trials */
    double time_covered;
    double verdicts[VERDICT_UNCLEAR + 1];
    double mean_rounds;
} Outcomes;

static double draw_time(Truth truth, GRand *random, bool loaded) {
    const bool disturbed = g_rand_double(random) < truth.disturbed;
    return exp(truth.noise * simulate_normal(random)) * (loaded ? 1.9 : 1) *
           (disturbed ? g_rand_double_range(random, 1, 1.9) : 1);
}

/* Measures as `bench` does, adaptive stopping included. Load begins between the two processes of a
 * round, which is the worst moment. */
static Outcomes simulate(Truth truth) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Outcomes outcomes = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        double baseline[ROUNDS], cell[ROUNDS];
        size_t rounds = 0;
        Estimate speedup = NO_ESTIMATE, time = NO_ESTIMATE;
        while (rounds < STOPPING_MIN_ROUNDS ||
               (rounds < ROUNDS && stopping_need(speedup, time, rounds) != NEED_NOTHING)) {
            const size_t load = truth.loaded_from_round;
            baseline[rounds] = truth.speedup * draw_time(truth, random, load > 0 && rounds > load);
            cell[rounds] = draw_time(truth, random, load > 0 && rounds >= load);
            rounds++;
            Level levels[] = {{baseline, rounds, NO_ESTIMATE}, {cell, rounds, NO_ESTIMATE}};
            levels_estimate((Level *[]){&levels[0], &levels[1]}, 2);
            speedup = level_speedup(&levels[0], &levels[1]);
            time = levels[1].typical;
        }
        const double share = 1.0 / TRIALS;
        outcomes.speedup_covered +=
            share * (speedup.low <= truth.speedup && truth.speedup <= speedup.high);
        outcomes.time_covered += share * (time.low <= 1 && 1 <= time.high);
        outcomes.verdicts[verdict_of(speedup)] += share;
        outcomes.mean_rounds += share * (double)rounds;
    }
    return outcomes;
}

Test(stopping, intervals_cover_the_truth_at_any_noise) {
    const double speedups[] = {1, 1.1, 3};
    const double noises[] = {0.005, 0.02, 0.03, 0.05, 0.1, 0.2};
    for (size_t s = 0; s < G_N_ELEMENTS(speedups); s++) {
        for (size_t n = 0; n < G_N_ELEMENTS(noises); n++) {
            const Outcomes outcomes = simulate((Truth){speedups[s], noises[n], 0, 0});
            cr_log_info("speed-up %g, noise %g: covered %.3f and %.3f in %.1f rounds", speedups[s],
                        noises[n], outcomes.speedup_covered, outcomes.time_covered,
                        outcomes.mean_rounds);
            cr_expect(outcomes.speedup_covered >= 0.93 && outcomes.speedup_covered < 1,
                      "%g, %g: %g", speedups[s], noises[n], outcomes.speedup_covered);
            cr_expect(outcomes.time_covered >= 0.93 && outcomes.time_covered < 1);
        }
    }
}

Test(stopping, looks_longer_only_when_it_must) {
    cr_assert_lt(simulate((Truth){1, 0.002, 0, 0}).mean_rounds, STOPPING_MIN_ROUNDS + 0.1);
    cr_assert_gt(simulate((Truth){1, 0.1, 0, 0}).mean_rounds, ROUNDS - 1);
}

Test(stopping, verdicts_survive_disturbed_processes) {
    const Outcomes equal = simulate((Truth){1, 0.015, 0.1, 0});
    cr_expect_lt(equal.verdicts[VERDICT_FASTER] + equal.verdicts[VERDICT_SLOWER], 0.01);
    cr_expect_gt(equal.verdicts[VERDICT_SAME], 0.8);
    cr_expect_geq(equal.speedup_covered, 0.93);
    cr_expect_gt(simulate((Truth){1.1, 0.015, 0.1, 0}).verdicts[VERDICT_FASTER], 0.9);
}

Test(stopping, load_that_starts_halfway_gives_no_false_verdict) {
    const Outcomes outcomes = simulate((Truth){1, 0.015, 0, 2});
    cr_expect_lt(outcomes.verdicts[VERDICT_FASTER] + outcomes.verdicts[VERDICT_SLOWER], 0.01);
    cr_expect_gt(outcomes.verdicts[VERDICT_SAME], 0.9);
}
