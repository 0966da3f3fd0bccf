/* How long a run looks at its cells. */
#pragma once

#include "driver/analyse/stopping.h"
#include "driver/workload/workload.h"

/* What was asked for, and the time that is left. */
typedef struct {
    bool quick;
    int processes;     /* or 0 */
    double min_time_s; /* or 0 */
    int group_count;
    int cells_left;
    double spare_s; /* beyond what each cell has by right; below 0 after a loan */
} Budget;

/* For one block. */
typedef struct {
    double steady_s;      /* that a process must be steady for, half of it in turns */
    double later_alone_s; /* for native code, before its turns, after the least rounds */
    double least_look_s;  /* in the survey, and for a VM's late compiles */
    double look_s;        /* the same, in a run that has time for it */
    double patience_s;    /* for a cell's first process to settle */
    int least_rounds, most_rounds;
    int startup_rounds;
    int cells;
    double own_s;   /* the block's time by right */
    double spare_s; /* its share of the run's */
    double loan_s;  /* from the blocks after it, for a verdict */
    double least_s; /* what it had used after the least rounds */
    int64_t start_ns;
} Effort;

Budget budget_new(bool quick, int processes, double min_time_s, int groups, int cells);

/* For a block of `cells` cells that begins now. */
Effort effort_begin(const Budget *budget, const Workload *workload, int cells);

void effort_note_least_rounds(Effort *effort);

/* Whether there is time for a cell with that need to have one more round than the least. */
bool effort_allows(const Effort *effort, Need need);

/* Gives the time that the block has not used to those after it. */
void effort_end(const Effort *effort, Budget *budget);
