/* The plots that follow a process through time. Each is NULL when it has nothing to show. */
#pragma once

#include "driver/analyse/summary.h"
#include "driver/plot/plot.h"

/* The time of a call as a typical process ages, with the VM's events marked. Every case is in one
 * of the plots from `sheet` 0 up to the first that is NULL. */
Plot *plot_warmup(const WorkloadSummary *workload, guint sheet);

/* Time since launch against the number of calls, with the break-even marked. */
Plot *plot_total_time(const WorkloadSummary *workload);
