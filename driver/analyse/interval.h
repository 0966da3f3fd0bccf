/* Estimates with 95% intervals from one figure a process, and the verdict that a ratio earns. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

/* Throughout the analysis NAN stands for "does not apply", and is written as an empty field. */
typedef struct {
    double value;
    double low; /* both ends are NAN when there was one process only */
    double high;
} Estimate;

#define NO_ESTIMATE ((Estimate){NAN, NAN, NAN})

typedef enum {
    VERDICT_NONE, /* nothing to compare */
    VERDICT_FASTER,
    VERDICT_SLOWER,
    VERDICT_SAME,
    VERDICT_UNCLEAR,
} Verdict;

/* Where code and data fall in memory moves a time by about this factor, so less is `same`. */
#define SAME_WITHIN 1.05

/* Both leave out NANs, and give NAN when nothing remains. */
double median_of(const double *values, size_t count);
double geometric_mean_of(const double *values, size_t count);

/* The typical value of times or ratios: a t interval on their logarithms. Values that are NAN or
 * not positive are left out. */
Estimate estimate_typical(const double *values, size_t count);

/* A t interval from the mean of logarithms and its standard error. With `robust`, outliers were
 * kept from counting in full. */
Estimate estimate_from_logs(double centre, double error, double freedom, bool robust);

/* numerator / denominator, for estimates that share no rounds. */
Estimate estimate_ratio(Estimate numerator, Estimate denominator);

/* The same interval around another value, and widened to it if it lies outside. */
Estimate estimate_moved_to(Estimate estimate, double value);

/* The median of times, with the interval of their typical value. */
Estimate estimate_median(const double *values, size_t count);

/* The geometric mean of estimates that are independent. */
Estimate estimate_mean_of(const Estimate *estimates, size_t count);

/* The median of the values, between those of the ends. NANs are left out. */
Estimate estimate_median_of(const Estimate *estimates, size_t count);

Verdict verdict_of(Estimate speedup);

/* As in summary.csv: "" for VERDICT_NONE. */
const char *verdict_name(Verdict verdict);
