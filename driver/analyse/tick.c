#include "driver/analyse/tick.h"

#include <glib.h>
#include <gsl/gsl_sort_double.h>
#include <math.h>
#include <stdbool.h>

enum { MOST_SAMPLED = 2000 };

/* The width of a level, in ticks. Subtracting timestamps blurs a level a little. Printing a tick of
 * 15.6 ms as 15 or 16 blurs it more, but a fine clock with a spike looks like that too, so a wide
 * level counts only when the flicker is frequent. */
static const double SHARP_LEVEL = 0.001, WIDEST_LEVEL = 1.0 / 12, FREQUENT_FLICKER = 0.02;

/* The widest of the levels that gaps of `tick` divide the times into, or INFINITY if too wide. */
static double level_width(const double *sorted, size_t count, double tick) {
    double widest = 0;
    for (size_t i = 1, lowest = 0; i < count; i++) {
        if (sorted[i] - sorted[i - 1] >= tick)
            lowest = i;
        widest = fmax(widest, (sorted[i] - sorted[lowest]) / tick);
        if (widest > WIDEST_LEVEL)
            return INFINITY;
    }
    return widest;
}

/* Times that lie one tick from the one before, and do not stay there as a real step would. */
static size_t count_flickers(const double *times, size_t count, double tick) {
    size_t flickers = 0;
    for (size_t i = 1; i < count; i++)
        flickers += round(fabs(times[i] - times[i - 1]) / tick) == 1 &&
                    (i + 1 == count || fabs(times[i + 1] - times[i - 1]) < tick / 2);
    return flickers;
}

static bool is_tick(const double *times, const double *sorted, size_t count, double tick) {
    const double width = level_width(sorted, count, tick);
    return width <= WIDEST_LEVEL &&
           (double)count_flickers(times, count, tick) >
               (width <= SHARP_LEVEL ? 0 : FREQUENT_FLICKER * (double)count);
}

double tick_of(const double *times, size_t count) {
    const size_t sampled = MIN(count, (size_t)MOST_SAMPLED);
    g_autofree double *sample = g_new(double, sampled);
    double shortest = INFINITY;
    for (size_t i = 0; i < sampled; i++) {
        /* Neighbours in fours, since an even stride can keep step with the clock's beat. */
        sample[i] = times[MIN((i - i % 4) * count / sampled + i % 4, count - 1)];
        shortest = sample[i] > 0 ? fmin(shortest, sample[i]) : shortest;
    }
    g_autofree double *sorted = g_memdup2(sample, sampled * sizeof *sample);
    gsl_sort(sorted, 1, sampled);

    /* No time but zero is shorter than a tick. */
    const double longest_tick = shortest * (1 + WIDEST_LEVEL);
    double tick = 0;
    for (size_t i = 1; i < sampled; i++) {
        const double gap = sorted[i] - sorted[i - 1];
        if (gap > tick && gap <= longest_tick && is_tick(sample, sorted, sampled, gap))
            tick = gap;
    }
    return tick;
}
