/* The files that a run's workloads read when they are measured, so that no run mixes two versions
 * of one. They are kept as JSON: workload -> file's name -> digest. The names do not depend on
 * where the workload is, and do not say who ran it. */
#pragma once

#include "driver/support/fields.h"
#include "driver/support/observe.h"
#include "driver/workload/workload.h"

/* Adds those that `observation` saw. A file that is known keeps its first digest. */
void data_files_add(json_t *files, const Workload *workload, const Observation *observation);

/* The path of one that has changed, or NULL. The caller frees it. */
char *data_files_changed(json_t *files, const Workload *workload);
