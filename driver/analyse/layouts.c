#include "driver/analyse/layouts.h"

#include <glib.h>
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>

/* The level of the F test. It is strict, as a false alarm would make the interval too narrow. */
static const double BY_CHANCE = 0.002;

/* One value in this many may be far out, in a disturbed process. */
enum { WILD_ONE_IN = 10 };

typedef struct {
    double *logs;
    size_t count;
    double median;
} Layout;

/* Pulls the values that lie furthest from their layout's median in, to the distance of the next. */
static void tame(Layout *layouts, size_t total) {
    g_autofree double *distances = g_new(double, total);
    double *next = distances;
    for (Layout *each = layouts; each < layouts + LAYOUTS; each++) {
        each->median = median_of(each->logs, each->count);
        for (size_t i = 0; i < each->count; i++)
            *next++ = fabs(each->logs[i] - each->median);
    }
    gsl_sort(distances, 1, total);
    const double limit = distances[total - 1 - total / WILD_ONE_IN];
    for (Layout *each = layouts; each < layouts + LAYOUTS; each++)
        for (size_t i = 0; i < each->count; i++)
            each->logs[i] = CLAMP(each->logs[i], each->median - limit, each->median + limit);
}

/* NO_ESTIMATE unless the layouts differ. */
static Estimate analyse_variance(const Layout *layouts, size_t total) {
    double means[LAYOUTS], within = 0, inverse_counts = 0;
    for (size_t i = 0; i < LAYOUTS; i++) {
        means[i] = gsl_stats_mean(layouts[i].logs, 1, layouts[i].count);
        within += gsl_stats_tss_m(layouts[i].logs, 1, layouts[i].count, means[i]);
        inverse_counts += 1 / (double)layouts[i].count;
    }
    const double freedom = (double)(total - LAYOUTS);
    const double variance_of_a_mean = within / freedom * inverse_counts / LAYOUTS;
    const double ratio = gsl_stats_variance(means, 1, LAYOUTS) / (variance_of_a_mean + 1e-18);
    if (gsl_cdf_fdist_Q(ratio, LAYOUTS - 1, freedom) > BY_CHANCE)
        return NO_ESTIMATE;
    return estimate_from_logs(gsl_stats_mean(means, 1, LAYOUTS), sqrt(variance_of_a_mean / LAYOUTS),
                              freedom, true);
}

Estimate estimate_over_layouts(const double *values, size_t rounds) {
    const size_t room = rounds / LAYOUTS + 1;
    g_autofree double *logs = g_new(double, room *LAYOUTS);
    Layout layouts[LAYOUTS];
    size_t total = 0;
    for (size_t i = 0; i < LAYOUTS; i++) {
        layouts[i] = (Layout){.logs = logs + i * room};
        for (size_t round = i; round < rounds; round += LAYOUTS)
            if (isfinite(values[round]) && values[round] > 0)
                layouts[i].logs[layouts[i].count++] = log(values[round]);
        if (layouts[i].count < 2)
            return estimate_typical(values, rounds);
        total += layouts[i].count;
    }
    tame(layouts, total);
    const Estimate estimate = analyse_variance(layouts, total);
    return isnan(estimate.value) ? estimate_typical(values, rounds) : estimate;
}

Estimate estimate_paired_ratio(const double *numerators, const double *denominators,
                               size_t rounds) {
    g_autofree double *ratios = g_new(double, rounds);
    for (size_t i = 0; i < rounds; i++)
        ratios[i] = numerators[i] / denominators[i];
    return estimate_over_layouts(ratios, rounds);
}
