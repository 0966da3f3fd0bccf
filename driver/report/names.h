/* What the report calls things. The caller frees each name. */
#pragma once

#include "driver/analyse/summary.h"

/* The variant that the report's sentences and marks follow, wherever it was measured. */
#define JIT_VARIANT "jit"

char *group_short_name(const Group *group); /* multiply/4, where the workload is known */
char *cell_name(const CellSummary *cell);   /* matrix/multiply/4 jit */

/* Its status, or for an ok cell that is not steady "not settled". This one is not freed. */
const char *cell_state_name(const CellSummary *cell);

/* The id of a workload's section on the page. */
char *workload_anchor(const RunWorkload *workload);
