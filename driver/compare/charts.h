/* The plots of a comparison. Each is NULL when it has nothing to show. */
#pragma once

#include "driver/compare/pair.h"
#include "driver/plot/plot.h"

/* Each cell's speed in the later run over that in the first, a row a variant. */
Plot *plot_change(const Pair *pair);

/* Each variant's time from run to run, a panel a workload. `pairs` (Pair) share their first run. */
Plot *plot_trend(const GArray *pairs);
