/* Where a panel's points go on its axes, and what ranges the axes need to hold them. */
#pragma once

#include "driver/plot/layout.h"
#include "driver/plot/ticks.h"

typedef struct {
    Range positions;
    Range values;
} Extent;

/* A point as it is drawn: moved to its slot, and raised onto the bars below it. */
typedef struct {
    double position;
    Estimate value;
    double base;
    double end; /* of a bar: its value, or less if it is broken off */
    double thickness;
    const char *name; /* or NULL */
} Placed;

bool series_is_bar(const Series *series);
bool series_shows_values(const Plot *plot, const Series *series);

/* The series' points that the axes can show, as Placed. */
GArray *place_points(const Plot *plot, const Panel *panel, const Series *series);

/* A wild interval is cut off rather than let it squash every other point. */
Estimate visible_part(const Placed *point);

bool is_broken_off(const Placed *point);

/* Of the panel at `index`. */
Extent extent_of(const Plot *plot, const Layout *layout, guint index);
