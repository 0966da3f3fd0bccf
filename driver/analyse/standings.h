/* How the variants stand over a whole run.
 *
 * Averages over different groups cannot be compared, and experiments name their own variants. So
 * the standings cover one block of the run: the set of variants, and the groups in which all of
 * them are steady, that holds the most comparisons. */
#pragma once

#include "driver/analyse/summary.h"

typedef struct {
    const char *variant;
    Estimate speedup; /* geometric mean over the block's groups */
    guint verdicts[VERDICT_UNCLEAR + 1];
    const CellSummary *best; /* by speed-up */
    const CellSummary *worst;
    /* Medians; the break-even is over the groups that have one. */
    Estimate startup_ns;
    Estimate time_to_peak_ns;
    double break_even_calls;
    double break_even_ns;
} Standing;

typedef struct {
    bool of_programs; /* whole programs, which are never averaged with kernels */
    const char *baseline;
    GPtrArray *groups; /* GroupSummary; none when no baseline is steady */
    GArray *variants;  /* Standing, the baseline's too, in the workloads' order */
} Standings;

Standings *standings_new(const Summary *summary, bool of_programs);
void standings_free(Standings *standings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Standings, standings_free)

/* NULL when the variant is not in the block. */
const Standing *standings_find(const Standings *standings, const char *variant);

/* The geometric mean of how many times faster `variant` is than `reference`. */
Estimate standings_speedup(const Standings *standings, const char *reference, const char *variant);

/* The same for start-up. */
Estimate standings_startup_lead(const Standings *standings, const char *reference,
                                const char *variant);

/* A standing's break_even_calls with an interval, which takes longer to find. */
Estimate standings_break_even(const Standings *standings, const char *variant);
