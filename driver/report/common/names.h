/* What the report calls things. The caller frees each name. */
#pragma once

#include "driver/analyse/standings.h"

/* The variant that the report's sentences and marks follow, wherever it was measured. */
#define JIT_VARIANT "jit"

char *group_short_name(const Group *group); /* multiply/4, where the workload is known */
char *cell_name(const CellSummary *cell);   /* matrix/multiply/4 jit */

/* "Kernels" or "Whole programs". This one is not freed. */
const char *part_name(const Standings *standings);

/* Its status, or for an ok cell that is not steady "not settled". This one is not freed. */
const char *cell_state_name(const CellSummary *cell);

/* "workload-NAME", and the same as a safe file name that no other workload has. */
char *workload_anchor(const RunWorkload *workload);
char *workload_page(const RunWorkload *workload);
