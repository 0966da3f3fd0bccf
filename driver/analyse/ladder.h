/* Attribution: the gap between `aot` and `jit`, split over variants that each add one thing. */
#pragma once

#include "driver/analyse/summary.h"

typedef struct {
    const char *variant;
    const char *adds; /* to the rung before it */
} Rung;

enum { LADDER_RUNGS = 7 };

/* The JIT's own optimiser and guesses, ahead of time. */
#define TRAINED_IMAGE "image-pgo"

/* The LADDER_RUNGS rungs that tell the most apart, given the variants that all of `groups`
 * (GroupSummary) have. */
const Rung *ladder_for(const GPtrArray *groups);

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

Attribution ladder_attribute(const Rung *ladder, const GroupSummary *group);

/* What the rungs after `from`, up to `to`, add: "this CPU + PGO". The caller frees it. */
char *ladder_describe(const Rung *ladder, int from, int to);
