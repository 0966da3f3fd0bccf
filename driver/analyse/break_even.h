/* Total time from launch against the number of calls, and where one variant overtakes another. */
#pragma once

#include "driver/analyse/summary.h"

/* From the launch to the end of call number `calls`: the median over the cell's processes of what
 * was recorded up to the peak, then the cell's steady time for each further call. */
double total_time_ns(const CellSummary *cell, double calls);

/* The fewest calls from which `cell`'s total time stays below `baseline`'s; NAN if it never does.
 */
double break_even_calls(const CellSummary *baseline, const CellSummary *cell);

/* The cell's break-even, between those for the ends of the intervals of its speed-up and warm-up.
 */
Estimate break_even_estimate(const CellSummary *baseline, const CellSummary *cell);
