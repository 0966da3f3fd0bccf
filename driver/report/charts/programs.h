/* What the report shows of a whole program in place of warm-up and start-up. */
#pragma once

#include "driver/analyse/summary.h"
#include "driver/plot/plot.h"

/* Total time against job length; NULL without two jobs. */
Plot *plot_job_lengths(const WorkloadSummary *workload);

/* "jit overtakes aot at 1.20 s and pgo at 31 ms." or NULL. The caller frees it. */
char *describe_overtaking(const WorkloadSummary *workload);
