/* A plot as plain data: panels that hold series, on two axes. driver/plot/draw.h draws it.
 *
 *     Plot *plot = plot_new("Title", "How to read it");
 *     axis_set(&plot->x, "time per call", UNIT_NS, SCALE_LOG);
 *     Panel *panel = plot_add_panel(plot, NULL);
 *     Series *series = panel_add_series(panel, "jit", STYLE_POINTS);
 *     series_add_estimate(series, axis_category(&plot->y, "multiply 4"), steady_ns);
 *
 * A plot copies every string and owns its parts. Points that cannot be drawn (NAN, or zero on a
 * log axis) are left out. Ranges, ticks, legend and layout follow from the data. */
#pragma once

#include "driver/analyse/interval.h"

#include <glib.h>
#include <stdbool.h>

typedef enum { UNIT_NUMBER, UNIT_NS, UNIT_RATIO, UNIT_BYTES } Unit;
typedef enum { SCALE_LINEAR, SCALE_LOG } Scale;

/* Which panels have one range on an axis. */
typedef enum { SHARED_BY_NONE, SHARED_BY_ROW, SHARED_BY_ALL } Sharing;

typedef struct {
    char *label;
    Unit unit;
    Scale scale;
    Sharing sharing;
    GPtrArray *categories; /* names in place of numbers, when there are any */
} Axis;

typedef enum {
    STYLE_LINE,
    STYLE_POINTS, /* with their intervals; side by side when series share a category */
    STYLE_LINE_POINTS,
    STYLE_SWARM,   /* many small points, scattered across their category */
    STYLE_BARS,    /* in a sideways plot, each with its value written at its end */
    STYLE_STACKED, /* bars that begin where the earlier series' ended */
    /* Events on a curve: outlined shapes that belong to no variant. */
    STYLE_MARK_DOWN,
    STYLE_MARK_UP,
    STYLE_MARK_DIAMOND,
    STYLE_MARK_RING,
    STYLE_MEAN, /* of a swarm, with its value written above it */
} Style;

/* With categories on the y axis the plot lies on its side: positions run down it, and values along
 * x. Otherwise a position is x and a value is y. */
typedef struct {
    double position;
    Estimate value;
    char *name; /* for the data file; without one, its category names it */
} Point;

typedef struct {
    char *label; /* in the legend; a variant's name also picks that variant's colour */
    Style style;
    GArray *points;
} Series;

/* Text in a row of a sideways plot, where its bar would begin. */
typedef struct {
    double position;
    char *text;
} Note;

typedef struct {
    char *title;
    GPtrArray *series;
    GPtrArray *notes;
    double rule;    /* the value at which a dashed line crosses the panel, or NAN */
    bool cuts_bars; /* a bar that would flatten the others is broken off */
} Panel;

typedef struct {
    char *title;
    char *subtitle;
    Axis x;
    Axis y;
    GPtrArray *panels;
    guint columns; /* of panels; 0 leaves it to the layout */
    int width; /* in pixels, for a plot that stands beside text and is taller; 0 for the usual */
} Plot;

Plot *plot_new(const char *title, const char *subtitle);
void plot_free(Plot *plot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plot, plot_free)

void axis_set(Axis *axis, const char *label, Unit unit, Scale scale);

/* The position of the category `name`, which is added if it is new. */
double axis_category(Axis *axis, const char *name);

/* `title` may be NULL. */
Panel *plot_add_panel(Plot *plot, const char *title);
Series *panel_add_series(Panel *panel, const char *label, Style style);
void panel_add_note(Panel *panel, double position, const char *text);

void series_add(Series *series, double position, double value);
void series_add_estimate(Series *series, double position, Estimate value);
void series_add_named(Series *series, double position, Estimate value, const char *name);

bool plot_is_sideways(const Plot *plot);
const Axis *plot_position_axis(const Plot *plot);
const Axis *plot_value_axis(const Plot *plot);
bool series_is_mark(const Series *series);
