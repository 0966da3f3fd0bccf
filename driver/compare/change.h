/* How the cells of a later run differ from the same cells of the first. */
#pragma once

#include "driver/analyse/summary.h"

typedef struct {
    const CellSummary *before;
    const CellSummary *after;
    Estimate speedup; /* time before over time after; NO_ESTIMATE unless both are ok and settled */
} Change;

/* A Change for each cell that both have, in the first's order. Cells match by workload, kernel,
 * size and variant. With `same_rounds` their processes are paired. */
GArray *changes_between(const Summary *first, const Summary *later, bool same_rounds);

/* The median of its processes' peak memory, with an interval. */
Estimate cell_memory_bytes(const CellSummary *cell);

/* Whether a cell is ok, and yet has no time that can be compared. */
bool is_unsettled(const CellSummary *cell);

/* Whether the verdict, against the same baseline, or the status is another. */
bool change_alters_verdict(const Change *change);

/* Whether the result, before or after the shift, is another by the looser run's tolerance. */
bool change_alters_checksum(const Change *change);
