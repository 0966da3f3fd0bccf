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
    int least_rounds, most_rounds;
    double cell_budget_s; /* once each cell has had this, no more rounds are added to the least */
    int startup_rounds;
} Effort;

/* `processes` and `min_time_s` are what was asked for, or 0. */
Effort effort_for(const Workload *workload, bool quick, int processes, double min_time_s);

/* Runs each cell once, long enough for a JIT to compile it, and compares the checksums. */
void rounds_check(const Contest *contest, const Progress *progress);

/* Measures the cells of `contests` (Contest, checked) that are still ok. */
void rounds_measure(const GArray *contests, const Effort *effort, const Progress *progress);
