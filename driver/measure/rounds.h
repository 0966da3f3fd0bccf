/* Checks and measures groups of cells, one process at a time, in rounds that interleave them so
 * that a drift of the machine hits all alike. */
#pragma once

#include "driver/measure/progress.h"
#include "driver/measure/trial.h"

/* A group's cells, which are compared with each other. */
typedef struct {
    Group *group;
    GArray *trials; /* Trial, like group->cells */
} Contest;

/* How long to look. */
typedef struct {
    double steady_s; /* that a process must be steady for */
    double check_s;  /* the same for the check, which may be longer, to catch a late change */
    int least_rounds, most_rounds;
    double cell_budget_s; /* once each cell has had this, no more rounds are added to the least */
    int startup_rounds;
} Effort;

/* `processes` and `min_time_s` are what was asked for, or 0. */
Effort effort_for(const Workload *workload, bool quick, int processes, double min_time_s);

/* Long enough for a JIT to find a kernel hot. */
#define BRIEF_CHECK_S 0.003

/* Runs each cell once, until it has been steady for `steady_s`, and compares the checksums. */
void rounds_check(const Contest *contest, double steady_s, const Progress *progress);

/* Measures the cells of `contests` (Contest, checked) that are still ok. */
void rounds_measure(const GArray *contests, const Effort *effort, const Progress *progress);
