/* How the variants stand over a whole run.
 *
 * Averages over different groups cannot be compared, and experiments name their own variants. So
 * the standings cover one block of the run: the set of variants, and the groups in which all of
 * them are steady, that holds the most comparisons, first of all on workloads that our compiler
 * was not tuned on. Each workload counts once in a mean or a median, however many groups it has. */
#pragma once

#include "driver/analyse/summary.h"

/* A variant against one rival. */
typedef struct {
    Estimate mean;                        /* geometric, of the workloads' own geometric means */
    double median;                        /* of those; with one workload, of its groups */
    guint workloads[VERDICT_UNCLEAR + 1]; /* by the verdict on their means */
    guint cases[VERDICT_UNCLEAR + 1];
} Record;

typedef struct {
    const char *variant;
    Record over_baseline;
    Record over_best_aot;    /* its mean is NO_ESTIMATE when there is no such build */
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
    GPtrArray *groups;    /* GroupSummary; none when no baseline is steady */
    GPtrArray *workloads; /* the same, as an array for each workload */
    GArray *variants;     /* Standing, the baseline's too, in the workloads' order */
} Standings;

Standings *standings_new(const Summary *summary, bool of_programs);

/* The same over one workload. */
Standings *standings_of_workload(const WorkloadSummary *workload);

/* The same variants over the groups that `keep` accepts; with no variants if there are none. */
Standings *standings_subset(const Standings *standings, bool (*keep)(const Group *group));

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
