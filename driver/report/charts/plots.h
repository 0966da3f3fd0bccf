/* The plots of a run. Each function gives a new Plot, or NULL when it has nothing to show. */
#pragma once

#include "driver/analyse/standings.h"
#include "driver/plot/plot.h"

Plot *plot_overview(const Standings *standings);

Plot *plot_steady(const WorkloadSummary *workload);
Plot *plot_speedup(const WorkloadSummary *workload);
Plot *plot_startup(const WorkloadSummary *workload);

/* A plot titled "WORKLOAD: TOPIC". If it shows fewer than `total` things, its subtitle says so. */
Plot *plot_for_workload(const WorkloadSummary *workload, const char *topic, const char *subtitle,
                        guint shown, guint total);

GPtrArray *groups_with_samples(const WorkloadSummary *workload);

/* Where curves coincide only the last is seen, so the JIT's comes last. */
GPtrArray *cells_in_drawing_order(const GroupSummary *group);
