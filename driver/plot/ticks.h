/* Chooses the range of an axis and the round values to mark on it. */
#pragma once

#include "driver/plot/plot.h"
#include "driver/text/units.h"

typedef struct {
    double low;
    double high;
} Range;

#define EMPTY_RANGE ((Range){INFINITY, -INFINITY})

bool axis_can_show(const Axis *axis, double value);

/* Widens `range` to hold `value`, if the axis can show it. */
void range_include(Range *range, const Axis *axis, double value);

/* The range to draw around data: never empty, and from zero on a linear axis. `headroom` is the
 * share of its length to keep free at the high end. */
Range range_pad(Range data, const Axis *axis, double headroom);

/* About `wanted` round values within `range`, as doubles. */
GArray *ticks_choose(Range range, const Axis *axis, int wanted);

Figure axis_format(const Axis *axis, double value);

/* The same without zeros after the decimal point. */
Figure axis_format_tick(const Axis *axis, double value);
