#include "driver/analyse/interval.h"

#include <glib.h>
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>

/* Rounds stop when the interval is tight, which favours samples that agree by luck: a plain 95%
 * interval then covers the truth 92% of the time. Asking for more gives the 95% back, and a cell
 * that went on long enough to be trimmed has had more chances to be lucky. */
static const double NOMINAL_COVERAGE = 0.97;
static const double NOMINAL_COVERAGE_TRIMMED = 0.985;

/* With this many processes, the fastest and the slowest fifth are trimmed. Only a noisy machine
 * makes a cell need so many, and its noise is a few processes that were disturbed a lot. */
enum { TRIM_FROM = 8, TRIM_ONE_IN = 5 };

/* An interval that only grazes 1 is no ground for `faster` or `slower`. */
static const double CLEAR_OF_ONE = 1.02;

double median_of(const double *values, size_t count) {
    g_autofree double *scratch = g_new(double, count);
    size_t usable = 0;
    for (size_t i = 0; i < count; i++)
        if (!isnan(values[i]))
            scratch[usable++] = values[i];
    return usable > 0 ? gsl_stats_median(scratch, 1, usable) : NAN;
}

/* Fills `logs` and returns how many there are. */
static size_t take_logs(const double *values, size_t count, double *logs) {
    size_t usable = 0;
    for (size_t i = 0; i < count; i++)
        if (isfinite(values[i]) && values[i] > 0)
            logs[usable++] = log(values[i]);
    return usable;
}

double geometric_mean_of(const double *values, size_t count) {
    g_autofree double *logs = g_new(double, count);
    const size_t usable = take_logs(values, count, logs);
    return usable > 0 ? exp(gsl_stats_mean(logs, 1, usable)) : NAN;
}

Estimate estimate_from_logs(double centre, double error, double freedom, bool robust) {
    const double coverage = robust ? NOMINAL_COVERAGE_TRIMMED : NOMINAL_COVERAGE;
    const double half = freedom > 0 ? gsl_cdf_tdist_Pinv((1 + coverage) / 2, freedom) * error : NAN;
    return (Estimate){exp(centre), exp(centre - half), exp(centre + half)};
}

/* Yuen's standard error of a trimmed mean; with nothing trimmed it is the usual one. */
static double standard_error(double *sorted, size_t count, size_t trimmed) {
    for (size_t i = 0; i < trimmed; i++) {
        sorted[i] = sorted[trimmed];
        sorted[count - 1 - i] = sorted[count - 1 - trimmed];
    }
    const double kept = (double)(count - 2 * trimmed);
    return sqrt(gsl_stats_tss(sorted, 1, count) / (kept * (kept - 1)));
}

Estimate estimate_typical(const double *values, size_t count) {
    g_autofree double *logs = g_new(double, count);
    const size_t usable = take_logs(values, count, logs);
    if (usable == 0)
        return NO_ESTIMATE;

    gsl_sort(logs, 1, usable);
    const size_t trimmed = usable >= TRIM_FROM ? usable / TRIM_ONE_IN : 0;
    const double centre = gsl_stats_mean(logs + trimmed, 1, usable - 2 * trimmed);
    return estimate_from_logs(centre, standard_error(logs, usable, trimmed),
                              (double)(usable - 2 * trimmed - 1), trimmed > 0);
}

Estimate estimate_ratio(Estimate numerator, Estimate denominator) {
    const double ratio = numerator.value / denominator.value;
    if (!isfinite(ratio) || ratio <= 0)
        return NO_ESTIMATE;
    const double half =
        hypot(log(numerator.high / numerator.low), log(denominator.high / denominator.low)) / 2;
    return (Estimate){ratio, ratio / exp(half), ratio * exp(half)};
}

Estimate estimate_moved_to(Estimate estimate, double value) {
    if (isnan(estimate.low))
        return (Estimate){value, NAN, NAN};
    return (Estimate){value, fmin(estimate.low, value), fmax(estimate.high, value)};
}

Estimate estimate_median(const double *values, size_t count) {
    return estimate_moved_to(estimate_typical(values, count), median_of(values, count));
}

Estimate estimate_mean_of(const Estimate *estimates, size_t count) {
    double logs = 0, below = 0, above = 0;
    for (const Estimate *each = estimates; each < estimates + count; each++) {
        logs += log(each->value);
        below += pow(log(each->value / each->low), 2);
        above += pow(log(each->high / each->value), 2);
    }
    const double mean = exp(logs / (double)count);
    return (Estimate){mean, mean / exp(sqrt(below) / (double)count),
                      mean * exp(sqrt(above) / (double)count)};
}

Estimate estimate_median_of(const Estimate *estimates, size_t count) {
    g_autofree double *values = g_new(double, count);
    g_autofree double *lows = g_new(double, count);
    g_autofree double *highs = g_new(double, count);
    for (size_t i = 0; i < count; i++) {
        values[i] = estimates[i].value;
        lows[i] = estimates[i].low;
        highs[i] = estimates[i].high;
    }
    return estimate_moved_to((Estimate){NAN, median_of(lows, count), median_of(highs, count)},
                             median_of(values, count));
}

Verdict verdict_of(Estimate speedup) {
    if (isnan(speedup.value))
        return VERDICT_NONE;
    if (speedup.low >= 1 / SAME_WITHIN && speedup.high <= SAME_WITHIN)
        return VERDICT_SAME;
    if (speedup.value > SAME_WITHIN && speedup.low > CLEAR_OF_ONE)
        return VERDICT_FASTER;
    if (speedup.value < 1 / SAME_WITHIN && speedup.high < 1 / CLEAR_OF_ONE)
        return VERDICT_SLOWER;
    return VERDICT_UNCLEAR;
}

const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {
        [VERDICT_NONE] = "",     [VERDICT_FASTER] = "faster",   [VERDICT_SLOWER] = "slower",
        [VERDICT_SAME] = "same", [VERDICT_UNCLEAR] = "unclear",
    };
    return names[verdict];
}
