/* Sums over the cells that have a time in both runs of a pair. */
#pragma once

#include "driver/compare/pair.h"

/* A geometric mean of ratios. Load moves cells together, so their errors are not taken to cancel:
 * each end of the interval is the mean of theirs. */
typedef struct {
    Estimate log_sum;
    guint count;
} Mean;

void mean_add(Mean *mean, Estimate ratio); /* unless it is NAN */
Estimate mean_of(Mean mean);

typedef struct {
    const char *variant;          /* NULL for all */
    Mean speedup;                 /* of the later run over the first */
    Mean startup, memory;         /* later over first */
    Mean lead_before, lead_after; /* over the baseline, within each run */
    guint verdicts[VERDICT_UNCLEAR + 1];
} Tally;

Tally tally_all(const Pair *pair);

/* A Tally for each variant. */
GArray *tally_variants(const Pair *pair);
