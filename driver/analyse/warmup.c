#include "driver/analyse/warmup.h"

#include "driver/analyse/changepoints.h"
#include "driver/analyse/interval.h"
#include "driver/analyse/tick.h"

#include <glib.h>
#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>
#include <string.h>

enum { MOST_POINTS = 2000, WINDOWS_IN_SERIES = 10 };
static const double OUTLIER_SPREADS = 3, OUTLIER_TICKS = 1.5;

/* A series on its way to being segmented. */
typedef struct {
    double values[MOST_POINTS];
    size_t origins[MOST_POINTS]; /* where each value begins in the caller's series */
    size_t count;
    double tick; /* of a coarse clock, or 0 */
} Points;

static void bin_points(Points *points, const double *times, size_t count) {
    points->count = MIN(count, (size_t)MOST_POINTS);
    for (size_t i = 0; i < points->count; i++) {
        const size_t begin = i * count / points->count;
        const size_t end = (i + 1) * count / points->count;
        points->values[i] = gsl_stats_mean(times + begin, 1, end - begin);
        points->origins[i] = begin;
    }
    /* Averaging shrinks the error of rounding as it does any noise. */
    points->tick = tick_of(times, count) / sqrt(floor((double)count / (double)points->count));
}

static bool is_outlier(double value, const double *window, size_t count, double tick) {
    double sorted[MOST_POINTS / WINDOWS_IN_SERIES];
    memcpy(sorted, window, count * sizeof *window);
    gsl_sort(sorted, 1, count);
    const double spread = gsl_stats_quantile_from_sorted_data(sorted, 1, count, 0.9) -
                          gsl_stats_quantile_from_sorted_data(sorted, 1, count, 0.1);
    const double median = gsl_stats_median_from_sorted_data(sorted, 1, count);
    return fabs(value - median) > fmax(OUTLIER_SPREADS * spread, OUTLIER_TICKS * tick);
}

/* The first half-window is spared: slow points there are the warm-up itself. */
static void drop_outliers(Points *points) {
    const size_t half_window = points->count / WINDOWS_IN_SERIES / 2;
    if (half_window == 0)
        return;
    g_autofree double *all = g_memdup2(points->values, points->count * sizeof *all);
    size_t kept = half_window;
    for (size_t i = half_window; i < points->count; i++) {
        const size_t begin = i - half_window;
        const size_t end = MIN(i + half_window, points->count);
        if (is_outlier(all[i], all + begin, end - begin, points->tick))
            continue;
        points->values[kept] = all[i];
        points->origins[kept++] = points->origins[i];
    }
    points->count = kept;
}

/* Divides the points by their median, or by the largest if most are zero. Returns the divisor. */
static double normalise(Points *points) {
    double scale = median_of(points->values, points->count);
    if (scale <= 0)
        scale = gsl_stats_max(points->values, 1, points->count);
    if (scale <= 0)
        return 1;
    for (size_t i = 0; i < points->count; i++)
        points->values[i] /= scale;
    points->tick /= scale;
    return scale;
}

/* How far a segment extends either side of its mean. The paper takes the variance, in the series'
 * unit squared. Relative to the median, an interpreter's variance is in the hundreds and would
 * swallow the very step that we look for, so there it is capped. */
static double reach(const Segment *segment, Tolerance tolerance, double scale) {
    return tolerance.relative ? fmin(segment->variance, segment->mean / 4)
                              : segment->variance * scale;
}

Warmup warmup_classify(const double *times, size_t count, Tolerance tolerance) {
    if (count == 0)
        return (Warmup){WARMUP_NONE, 0};
    g_autofree Points *points = g_new(Points, 1);
    bin_points(points, times, count);
    const double scale = normalise(points);
    drop_outliers(points);

    g_autoptr(GArray) segments =
        changepoints_segment_rounded(points->values, points->count, points->tick);
    const Segment *last = &g_array_index(segments, Segment, segments->len - 1);
    const double allowed = tolerance.relative ? tolerance.amount : tolerance.amount / scale;
    const double last_reach = fmax(reach(last, tolerance, scale), allowed);

    Warmup warmup = {WARMUP_FLAT, 0};
    for (const Segment *each = &g_array_index(segments, Segment, 0); each < last; each++) {
        if (fabs(each->mean - last->mean) <= last_reach + reach(each, tolerance, scale))
            continue;
        warmup.first_steady = points->origins[each->end];
        if (warmup.first_steady > count - count / 4)
            warmup.kind = WARMUP_NO_STEADY_STATE;
        else if (each->mean < last->mean)
            warmup.kind = WARMUP_SLOWDOWN;
        else if (warmup.kind == WARMUP_FLAT)
            warmup.kind = WARMUP_WARMUP;
    }
    return warmup;
}

WarmupClass warmup_combine(const WarmupClass *classes, size_t count) {
    size_t tally[WARMUP_INCONSISTENT + 1] = {0};
    for (size_t i = 0; i < count; i++)
        tally[classes[i]]++;
    const size_t classified = count - tally[WARMUP_NONE];
    if (classified == 0)
        return WARMUP_NONE;
    /* One process in five may have been disturbed, as the intervals assume too. */
    const size_t enough = classified - classified / 5;
    if (tally[WARMUP_FLAT] + tally[WARMUP_WARMUP] >= enough)
        return tally[WARMUP_FLAT] > tally[WARMUP_WARMUP] ? WARMUP_FLAT : WARMUP_WARMUP;
    if (tally[WARMUP_SLOWDOWN] >= enough)
        return WARMUP_SLOWDOWN;
    if (tally[WARMUP_NO_STEADY_STATE] >= enough)
        return WARMUP_NO_STEADY_STATE;
    return WARMUP_INCONSISTENT;
}

const char *warmup_class_name(WarmupClass kind) {
    static const char *const names[] = {
        [WARMUP_NONE] = "",
        [WARMUP_FLAT] = "flat",
        [WARMUP_WARMUP] = "warmup",
        [WARMUP_SLOWDOWN] = "slowdown",
        [WARMUP_NO_STEADY_STATE] = "no-steady-state",
        [WARMUP_INCONSISTENT] = "inconsistent",
    };
    return names[kind];
}
