/* Times a few programs on one case, in the rounds and turns that `bench` uses. */
#pragma once

#include "driver/measure/contest.h"

/* A case, and what its cells need. */
typedef struct {
    const Workload *workload;
    const RunWorkload *record;
    const char *kernel, *size;
    double timeout_s;
} Case;

/* A cell for each of `programs` (Program). They must all give the checksum of the record's
 * baseline, or without that of the first. The caller frees the result. */
Group *race_run(const Case *subject, const GPtrArray *programs);

/* How many times faster the cell at `index` is than that at `reference`. */
Estimate race_speedup(const Group *group, guint index, guint reference);

double race_time_ns(const Group *group, guint index);
