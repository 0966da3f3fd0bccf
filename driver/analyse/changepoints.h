/* Splits a series where its mean or variance changes (PELT; Killick, Fearnhead and Eckley). */
#pragma once

#include <glib.h>

typedef struct {
    size_t begin;
    size_t end; /* one past the last point */
    double mean;
    double variance;
} Segment;

/* The Segments, in order, that cover `count` (at least one) values of about unit size. Takes
 * quadratic time on a series that never changes. */
GArray *changepoints_segment(const double *values, size_t count);

/* The same for values that were rounded to steps of `tick`. */
GArray *changepoints_segment_rounded(const double *values, size_t count, double tick);
