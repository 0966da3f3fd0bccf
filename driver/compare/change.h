/* How the cells of a later run differ from the same cells of the first. */
#pragma once

#include "driver/analyse/summary.h"

typedef struct {
    const CellSummary *before;
    const CellSummary *after;
    Estimate speedup; /* time before over time after; NO_ESTIMATE unless both are ok */
} Change;

/* A Change for each cell that both have, in the first's order. Cells match by workload, kernel,
 * size and variant. */
GArray *changes_between(const Summary *first, const Summary *later);

/* Whether a cell that had not failed now has. */
bool change_broke(const Change *change);

/* Whether it takes over `percent` longer, and the interval, if there is one, rules out no change.
 */
bool change_is_slower(const Change *change, double percent);

/* Whether the verdict, against the same baseline, or the status is another. */
bool change_alters_verdict(const Change *change);

bool change_alters_checksum(const Change *change);
