#include "driver/plot/plot.h"

static void point_clear(void *point) {
    g_free(((Point *)point)->name);
}

static void series_free(void *data) {
    Series *series = data;
    g_free(series->label);
    g_array_unref(series->points);
    g_free(series);
}

static void note_free(void *data) {
    Note *note = data;
    g_free(note->text);
    g_free(note);
}

static void panel_free(void *data) {
    Panel *panel = data;
    g_free(panel->title);
    g_ptr_array_unref(panel->series);
    g_ptr_array_unref(panel->notes);
    g_free(panel);
}

static void axis_clear(Axis *axis) {
    g_free(axis->label);
    g_ptr_array_unref(axis->categories);
}

Plot *plot_new(const char *title, const char *subtitle) {
    Plot *plot = g_new0(Plot, 1);
    plot->title = g_strdup(title);
    plot->subtitle = g_strdup(subtitle);
    plot->x.categories = g_ptr_array_new_with_free_func(g_free);
    plot->y.categories = g_ptr_array_new_with_free_func(g_free);
    plot->panels = g_ptr_array_new_with_free_func(panel_free);
    return plot;
}

void plot_free(Plot *plot) {
    g_free(plot->title);
    g_free(plot->subtitle);
    axis_clear(&plot->x);
    axis_clear(&plot->y);
    g_ptr_array_unref(plot->panels);
    g_free(plot);
}

void axis_set(Axis *axis, const char *label, Unit unit, Scale scale) {
    g_free(axis->label);
    axis->label = g_strdup(label);
    axis->unit = unit;
    axis->scale = scale;
}

double axis_category(Axis *axis, const char *name) {
    guint position = axis->categories->len;
    if (!g_ptr_array_find_with_equal_func(axis->categories, name, g_str_equal, &position))
        g_ptr_array_add(axis->categories, g_strdup(name));
    return position;
}

Panel *plot_add_panel(Plot *plot, const char *title) {
    Panel *panel = g_new(Panel, 1);
    *panel = (Panel){g_strdup(title), g_ptr_array_new_with_free_func(series_free),
                     g_ptr_array_new_with_free_func(note_free), NAN, false};
    g_ptr_array_add(plot->panels, panel);
    return panel;
}

Series *panel_add_series(Panel *panel, const char *label, Style style) {
    Series *series = g_new(Series, 1);
    *series = (Series){g_strdup(label), style, g_array_new(FALSE, FALSE, sizeof(Point))};
    g_array_set_clear_func(series->points, point_clear);
    g_ptr_array_add(panel->series, series);
    return series;
}

void panel_add_note(Panel *panel, double position, const char *text) {
    Note *note = g_new(Note, 1);
    *note = (Note){position, g_strdup(text)};
    g_ptr_array_add(panel->notes, note);
}

void series_add(Series *series, double position, double value) {
    series_add_estimate(series, position, (Estimate){value, NAN, NAN});
}

void series_add_estimate(Series *series, double position, Estimate value) {
    series_add_named(series, position, value, NULL);
}

void series_add_named(Series *series, double position, Estimate value, const char *name) {
    if (!isfinite(position) || !isfinite(value.value))
        return;
    const Point point = {position, value, g_strdup(name)};
    g_array_append_val(series->points, point);
}

bool plot_is_sideways(const Plot *plot) {
    return plot->y.categories->len > 0;
}

const Axis *plot_position_axis(const Plot *plot) {
    return plot_is_sideways(plot) ? &plot->y : &plot->x;
}

const Axis *plot_value_axis(const Plot *plot) {
    return plot_is_sideways(plot) ? &plot->x : &plot->y;
}

bool series_is_mark(const Series *series) {
    return series->style >= STYLE_MARK_DOWN;
}
