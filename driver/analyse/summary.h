/* The figures of a run, as pure functions of its samples. The structs mirror driver/store/run.h and
 * point into the Run, which must outlive them. NAN stands for "does not apply". */
#pragma once

#include "driver/analyse/levels.h"
#include "driver/analyse/phase.h"

typedef struct {
    const Process *process;
    Peak main;
    Peak shifted;
    double recovery_ns; /* from the shift to the new peak */
} ProcessSummary;

typedef struct {
    const Group *group;
    const Cell *cell;
    GArray *processes;  /* ProcessSummary, by round */
    bool ahead_of_time; /* the workload's C, and nothing compiled while it runs */

    Estimate startup_ns;
    Estimate steady_ns;
    Estimate shifted_ns; /* steady again, after workload_shift */
    Level main, shifted; /* what those two rest on */
    WarmupClass warmup_class;
    bool settled; /* if not, its steady time is only the time so far, and is compared with none */

    /* Medians over the processes. */
    double setup_ns;
    Estimate time_to_peak_ns;
    double recovery_ns; /* from the shift to the new peak */
    double watched_ns;  /* how long the calls that the class describes went on */
    double cpu_ns;
    double peak_rss_kb;

    /* Against the baseline, when both cells are steady. */
    Estimate speedup;
    Verdict verdict;
    double break_even_calls; /* only of a faster cell */

    Estimate best_aot_speedup; /* against the group's best_aot */
} CellSummary;

typedef struct {
    const Group *group;
    GPtrArray *cells;            /* CellSummary */
    const CellSummary *baseline; /* NULL when the group has no such cell */
    const CellSummary *best_aot; /* the fastest steady cell that is ahead_of_time, or NULL */
} GroupSummary;

typedef struct {
    const RunWorkload *workload;
    GPtrArray *groups; /* GroupSummary; at least one */
} WorkloadSummary;

typedef struct {
    const Run *run;
    GPtrArray *workloads; /* WorkloadSummary */
    GPtrArray *groups;    /* every workload's GroupSummary, in order */
    GPtrArray *cells;     /* every group's CellSummary, in order */
} Summary;

Summary *summary_new(const Run *run);
void summary_free(Summary *summary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Summary, summary_free)

/* A GroupSummary, as a GDestroyNotify. */
void summary_free_group(void *data);

/* Sets the best_aot of a group that has none yet, and each cell's speed-up over it. */
void summary_compare_with_best_aot(GroupSummary *group);

/* The group's cell of that variant, or NULL. */
const CellSummary *summary_find_cell(const GroupSummary *group, const char *variant);

/* The same, if its status is ok. */
const CellSummary *summary_find_ok(const GroupSummary *group, const char *variant);

/* How many times faster `cell` runs than `reference` in steady state: paired by round within a
 * group, unpaired across groups. NO_ESTIMATE unless both are there and steady. */
Estimate summary_speedup(const CellSummary *reference, const CellSummary *cell);

/* The steady cell with the shortest steady time, other than `except`; or NULL. */
const CellSummary *summary_fastest(const GroupSummary *group, const CellSummary *except);

/* The process whose time to peak is nearest the cell's; NULL when there is none. */
const Process *summary_typical_process(const CellSummary *cell);

bool summary_is_baseline(const CellSummary *cell);

/* Whether any of its cells went on after a workload_shift. */
bool summary_has_shift(const WorkloadSummary *workload);

bool summary_any_cell(const WorkloadSummary *workload, bool (*test)(const CellSummary *cell));

/* For tables of figures. */
Estimate summary_steady(const CellSummary *cell);
Estimate summary_startup(const CellSummary *cell);

/* Both are false for NULL too. A steady cell is ok, and has settled. */
bool summary_is_ok(const CellSummary *cell);
bool summary_is_steady(const CellSummary *cell);
