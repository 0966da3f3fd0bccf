/* A workload's page, as a view for share/templates/workload.html. */
#pragma once

#include "driver/analyse/summary.h"
#include "driver/plot/draw.h"

/* Adds the workload's plots to `gallery`. `findings` is the run's findings_view. */
json_t *workload_view(const Run *run, const WorkloadSummary *summary, const json_t *findings,
                      Palette *palette, Gallery *gallery);
