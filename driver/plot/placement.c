#include "driver/plot/placement.h"

/* The shares of a category that its points spread over. */
static const double CATEGORY_FILL = 0.76;
static const double SWARM_FILL = 0.36;
enum { VALUE_LABEL_WIDTH = 62 };

/* A bar this many times the median is broken off, a little beyond the longest of the others. */
static const double OUTLIER_FACTOR = 5, BREAK_BEYOND = 1.25;

bool series_is_bar(const Series *series) {
    return series->style == STYLE_BARS || series->style == STYLE_STACKED;
}

bool series_shows_values(const Plot *plot, const Series *series) {
    return plot_is_sideways(plot) && (series->style == STYLE_BARS || series->style == STYLE_POINTS);
}

static double stacked_below(const Panel *panel, const Series *series, double position) {
    double sum = 0;
    for (guint s = 0; series->style == STYLE_STACKED && panel->series->pdata[s] != series; s++) {
        const Series *other = panel->series->pdata[s];
        for (guint i = 0; other->style == STYLE_STACKED && i < other->points->len; i++) {
            const Point *point = &g_array_index(other->points, Point, i);
            sum += point->position == position ? point->value.value : 0;
        }
    }
    return sum;
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double longest_bar(const Panel *panel) {
    g_autoptr(GArray) lengths = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint s = 0; panel->cuts_bars && s < panel->series->len; s++) {
        const GArray *points = ((const Series *)panel->series->pdata[s])->points;
        for (guint i = 0; i < points->len; i++)
            g_array_append_val(lengths, g_array_index(points, Point, i).value.value);
    }
    if (lengths->len < 3)
        return INFINITY;
    g_array_sort(lengths, compare_doubles);
    const double *sorted = (const double *)lengths->data;
    guint last = (lengths->len - 1) / 2;
    const double limit = OUTLIER_FACTOR * sorted[last];
    while (last + 1 < lengths->len && sorted[last + 1] <= limit)
        last++;
    return limit > 0 ? BREAK_BEYOND * sorted[last] : INFINITY;
}

static const char *name_of(const Plot *plot, const Point *point) {
    const GPtrArray *categories = plot_position_axis(plot)->categories;
    return point->name != NULL || categories->len == 0 ? point->name
                                                       : categories->pdata[(guint)point->position];
}

GArray *place_points(const Plot *plot, const Panel *panel, const Series *series) {
    GArray *points = g_array_new(FALSE, FALSE, sizeof(Placed));
    const double longest = longest_bar(panel);
    for (guint i = 0; i < series->points->len; i++) {
        const Point *point = &g_array_index(series->points, Point, i);
        Placed placed = {.position = point->position,
                         .value = point->value,
                         .base = stacked_below(panel, series, point->position),
                         .thickness = CATEGORY_FILL,
                         .name = name_of(plot, point)};
        placed.value.value += placed.base;
        placed.end = fmin(placed.value.value, longest);
        if (series->style == STYLE_STACKED ||
            !axis_can_show(plot_value_axis(plot), placed.value.low))
            placed.value.low = placed.value.high = NAN;
        if (plot_position_axis(plot)->categories->len > 0) {
            const Slot slot = layout_slot(panel, series, point->position);
            placed.thickness /= slot.count;
            placed.position += (slot.index - (slot.count - 1) / 2.0) * placed.thickness;
        }
        if (series->style == STYLE_SWARM) /* golden steps spread evenly, and alike every time */
            placed.position += (fmod(0.5 + i * 0.618034, 1) - 0.5) * SWARM_FILL;
        if (axis_can_show(plot_position_axis(plot), placed.position) &&
            axis_can_show(plot_value_axis(plot), placed.value.value))
            g_array_append_val(points, placed);
    }
    return points;
}

bool is_broken_off(const Placed *point) {
    return point->end < point->value.value;
}

Estimate visible_part(const Placed *point) {
    const double farthest = 2;
    const Estimate value = point->value;
    if (is_broken_off(point))
        return (Estimate){point->end, point->end, point->end};
    return (Estimate){value.value, fmax(value.low, value.value / farthest),
                      isnan(value.high) ? value.value : fmin(value.high, value.value * farthest)};
}

static void include_panel(const Plot *plot, const Panel *panel, Range *positions, Range *values) {
    for (guint s = 0; s < panel->series->len; s++) {
        const Series *series = panel->series->pdata[s];
        g_autoptr(GArray) points = place_points(plot, panel, series);
        for (guint i = 0; i < points->len; i++) {
            const Placed *point = &g_array_index(points, Placed, i);
            const Estimate visible = visible_part(point);
            range_include(positions, plot_position_axis(plot), point->position);
            range_include(values, plot_value_axis(plot), visible.value);
            range_include(values, plot_value_axis(plot), visible.high);
            if (!isnan(point->value.low) || series_is_bar(series))
                range_include(values, plot_value_axis(plot), visible.low);
        }
    }
    range_include(values, plot_value_axis(plot), panel->rule);
}

static bool share_range(const Axis *axis, const Layout *layout, guint a, guint b) {
    return a == b || axis->sharing == SHARED_BY_ALL ||
           (axis->sharing == SHARED_BY_ROW && a / layout->columns == b / layout->columns);
}

Extent extent_of(const Plot *plot, const Layout *layout, guint index) {
    const Panel *panel = plot->panels->pdata[index];
    Extent data = {EMPTY_RANGE, EMPTY_RANGE};
    Range ignored = EMPTY_RANGE;
    for (guint p = 0; p < plot->panels->len; p++) {
        const Panel *other = plot->panels->pdata[p];
        const bool positions = share_range(plot_position_axis(plot), layout, index, p);
        const bool values = share_range(plot_value_axis(plot), layout, index, p);
        if (positions || values)
            include_panel(plot, other, positions ? &data.positions : &ignored,
                          values ? &data.values : &ignored);
    }
    double headroom = 0;
    for (guint s = 0; s < panel->series->len; s++)
        if (series_shows_values(plot, panel->series->pdata[s]))
            headroom = VALUE_LABEL_WIDTH / layout->first_panel.width;
    const guint categories = plot_position_axis(plot)->categories->len;
    return (Extent){categories > 0 ? (Range){-0.5, categories - 0.5}
                                   : range_pad(data.positions, plot_position_axis(plot), 0),
                    range_pad(data.values, plot_value_axis(plot), headroom)};
}
