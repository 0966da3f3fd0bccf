/* Estimates from one figure a round. The rounds go through the alignments that malloc can give, in
 * a cycle. What those do to a time is part of the truth and not noise, so where it shows, each
 * alignment weighs the same, and only the variation within one widens the interval. */
#pragma once

#include "driver/analyse/interval.h"

enum { LAYOUTS = 4 };

/* Entry i is from round i, or NAN. Where no effect of layout shows, this is estimate_typical. */
Estimate estimate_over_layouts(const double *values, size_t rounds);

/* The same for numerator / denominator in each round. */
Estimate estimate_paired_ratio(const double *numerators, const double *denominators, size_t rounds);
