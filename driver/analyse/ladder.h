/* Attribution: the gap between `aot` and `jit`, split over variants that each add one thing. */
#pragma once

#include "driver/analyse/summary.h"

typedef struct {
    const char *variant;
    const char *adds; /* to the rung before it */
} Rung;

enum { LADDER_RUNGS = 7 };
extern const Rung LADDER[LADDER_RUNGS];

/* From one measured rung to the next; it spans those that were not measured. */
typedef struct {
    int from;
    int to;
    Estimate speedup;
} LadderStep;

typedef struct {
    LadderStep steps[LADDER_RUNGS - 1];
    int step_count; /* 0 unless both ends of the ladder are ok */
    Estimate total;
} Attribution;

Attribution ladder_attribute(const GroupSummary *group);

/* What the rungs after `from`, up to `to`, add: "this CPU + PGO". Values get no credit unless the
 * JIT guessed one in some of `groups` (GroupSummary). The caller frees it. */
char *ladder_describe(int from, int to, const GPtrArray *groups);
