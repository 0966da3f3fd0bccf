#include "driver/analyse/levels.h"

#include <glib.h>

enum { SWEEPS = 6 };

Level level_new(size_t rounds) {
    Level level = {g_new(double, rounds), rounds, NO_ESTIMATE};
    for (size_t round = 0; round < rounds; round++)
        level.times_ns[round] = NAN;
    return level;
}

void level_clear(Level *level) {
    g_clear_pointer(&level->times_ns, g_free);
}

static double typical_without(const Level *level, const double *drift) {
    return estimate_paired_ratio(level->times_ns, drift, level->rounds).value;
}

/* How much slower than usual the machine was in each round, by Tukey's median polish: the cells'
 * times and the rounds' factors are each estimated from the other in turn. */
static double *drift_of(Level *const *levels, size_t count, size_t rounds) {
    double *drift = g_new(double, rounds);
    g_autofree double *typical_ns = g_new(double, count);
    g_autofree double *logs = g_new(double, count);
    for (size_t round = 0; round < rounds; round++)
        drift[round] = 1;
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        for (size_t i = 0; i < count; i++)
            typical_ns[i] = typical_without(levels[i], drift);
        for (size_t round = 0; round < rounds; round++) {
            for (size_t i = 0; i < count; i++)
                logs[i] = log(levels[i]->times_ns[round] / typical_ns[i]);
            drift[round] = exp(median_of(logs, count));
        }
    }
    const double usual = estimate_over_layouts(drift, rounds).value;
    for (size_t round = 0; round < rounds; round++)
        drift[round] /= usual;
    return drift;
}

/* A time's own interval keeps the drift, which another run would not share. */
void levels_estimate(Level *const *levels, size_t count) {
    if (count == 0)
        return;
    const size_t rounds = levels[0]->rounds;
    g_autofree double *drift = drift_of(levels, count, rounds);
    for (size_t i = 0; i < count; i++)
        levels[i]->typical = estimate_moved_to(estimate_over_layouts(levels[i]->times_ns, rounds),
                                               typical_without(levels[i], drift));
}

Estimate level_speedup(const Level *reference, const Level *level) {
    return estimate_moved_to(
        estimate_paired_ratio(reference->times_ns, level->times_ns, level->rounds),
        reference->typical.value / level->typical.value);
}
