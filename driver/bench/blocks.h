/* Measures a run's blocks one after another, and stores each as it is finished. */
#pragma once

#include "driver/bench/place.h"
#include "driver/bench/plan.h"

#define HOW_TO_RESUME "finished cells are kept; give the same command with --resume to go on"

/* A run that is being measured. */
typedef struct {
    Plan *plan;
    Place *place;
} Track;

/* Measures what `track` has not stored yet. `against` is NULL, or the same workloads at another
 * revision, whose groups then share their rounds with their twins. */
bool blocks_measure(const Track *track, const Track *against, const BenchSettings *settings,
                    GError **error);

/* Why the machine is to blame for a cell that failed, or NULL. The caller frees it. */
char *task_find_shortage(const Task *task, const Group *group);
