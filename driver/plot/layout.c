#include "driver/plot/layout.h"

#include "driver/plot/lettering.h"

#include <string.h>

enum {
    USUAL_WIDTH = 900,
    PHONE_WIDTH = 360,
    LEGEND_KEY_WIDTH = 32,
    PANEL_TITLE_HEIGHT = 26,
    TICK_LABEL_HEIGHT = 26,
    TICK_LABEL_WIDTH = 62,
    AXIS_LABEL_SIZE = 22,
    TALLEST_PANELS = 24000, /* together; cairo draws no picture of over 32,767 pixels */
    NARROWEST_NAME = 70,    /* along x; a longer one is shortened before any is left out */
};

static const double NAMES_SHARE = 0.44; /* of the width, at most */

static bool has_point_at(const Series *series, double position) {
    for (guint i = 0; i < series->points->len; i++)
        if (g_array_index(series->points, Point, i).position == position)
            return true;
    return false;
}

Slot layout_slot(const Panel *panel, const Series *series, double position) {
    if (series->style != STYLE_POINTS && series->style != STYLE_BARS)
        return (Slot){0, 1};
    Slot slot = {0, 0};
    for (guint i = 0; i < panel->series->len; i++) {
        const Series *other = panel->series->pdata[i];
        if (other == series)
            slot.index = slot.count;
        slot.count += other->style == series->style && has_point_at(other, position);
    }
    return slot;
}

static bool needs_legend_entry(const Plot *plot, const GArray *legend, const Series *series) {
    if (series->label == NULL || series->points->len == 0 ||
        g_ptr_array_find_with_equal_func(plot->y.categories, series->label, g_str_equal, NULL))
        return false;
    for (guint i = 0; i < legend->len; i++)
        if (strcmp(g_array_index(legend, LegendEntry, i).series->label, series->label) == 0)
            return false;
    return true;
}

/* Variants first, then the marks of events. */
static GArray *collect_legend(const Plot *plot) {
    GArray *legend = g_array_new(FALSE, FALSE, sizeof(LegendEntry));
    guint variants = 0;
    for (guint p = 0; p < plot->panels->len; p++) {
        const Panel *panel = plot->panels->pdata[p];
        for (guint s = 0; s < panel->series->len; s++) {
            const LegendEntry entry = {panel->series->pdata[s], 0, 0};
            if (needs_legend_entry(plot, legend, entry.series))
                g_array_insert_val(legend, series_is_mark(entry.series) ? legend->len : variants++,
                                   entry);
        }
    }
    return legend;
}

/* Returns the legend's bottom. */
static double place_legend(GArray *legend, double top, double plot_width) {
    double left = PLOT_MARGIN;
    double middle = top + LINE_HEIGHT;
    for (guint i = 0; i < legend->len; i++) {
        LegendEntry *entry = &g_array_index(legend, LegendEntry, i);
        const double width = LEGEND_KEY_WIDTH + lettering_width(entry->series->label, FONT_PLAIN);
        if (left > PLOT_MARGIN && left + width > plot_width) {
            left = PLOT_MARGIN;
            middle += LINE_HEIGHT + 2;
        }
        entry->left = left;
        entry->middle = middle;
        left += width;
    }
    return legend->len > 0 ? middle + LINE_HEIGHT / 2.0 : top;
}

static double category_height(const Plot *plot) {
    double height = plot->panels->len > 3 ? 17 : 24;
    for (guint p = 0; p < plot->panels->len; p++) {
        const Panel *panel = plot->panels->pdata[p];
        for (guint s = 0; s < panel->series->len; s++) {
            const Series *series = panel->series->pdata[s];
            if (series->style == STYLE_SWARM)
                height = fmax(height, 52);
            for (guint i = 0; i < series->points->len; i++) {
                const double position = g_array_index(series->points, Point, i).position;
                const guint sharing = layout_slot(panel, series, position).count;
                if (sharing > 1)
                    height = fmax(height, sharing * 17.0 + 6);
            }
        }
    }
    return height;
}

static double widest_category(const Axis *axis) {
    double width = 0;
    for (guint i = 0; i < axis->categories->len; i++)
        width = fmax(width, lettering_width(axis->categories->pdata[i], FONT_SMALL));
    return width;
}

guint layout_name_stride(const Axis *axis, Box panel) {
    const double needed = fmin(widest_category(axis), NARROWEST_NAME) + 8;
    return (guint)ceil(needed * axis->categories->len / panel.width);
}

/* Fewer where the names along x need wider panels. */
static guint count_columns(const Plot *plot, double width) {
    const guint panels = MAX(plot->panels->len, 1);
    if (plot->columns > 0)
        return MIN(plot->columns, panels);
    const double names_width = widest_category(&plot->x) * plot->x.categories->len;
    guint columns = panels == 4 ? 2 : MIN(panels, 3);
    while (columns > 1 && columns * (names_width + TICK_LABEL_WIDTH) > width)
        columns--;
    return columns;
}

static double panel_height(const Plot *plot, const Layout *layout) {
    if (plot_is_sideways(plot))
        return plot->y.categories->len * category_height(plot);
    if (layout->width == PHONE_WIDTH)
        return plot->panels->len > 2 ? 160 : 220;
    if (plot->width > 0)
        return 280;
    if (plot->panels->len <= layout->columns)
        return 230;
    return layout->columns == 1 ? 230 : layout->columns == 2 ? 170 : 140;
}

static void place_panels(const Plot *plot, Layout *layout, double top) {
    const bool sideways = plot_is_sideways(plot);
    const guint columns = layout->columns;
    const guint rows = (MAX(plot->panels->len, 1) + columns - 1) / columns;
    const bool titled = plot->panels->len > 0 && ((Panel *)plot->panels->pdata[0])->title != NULL;
    const double above = titled ? PANEL_TITLE_HEIGHT + 4 : 12;
    const double between =
        sideways || plot->y.sharing != SHARED_BY_NONE ? 34 : TICK_LABEL_WIDTH + 10;
    const double left =
        PLOT_MARGIN + (sideways ? layout->names_width + 8 : AXIS_LABEL_SIZE + TICK_LABEL_WIDTH - 8);
    const double height = fmin(panel_height(plot, layout), (double)TALLEST_PANELS / rows);
    layout->column_step = (layout->width - 2 * PLOT_MARGIN - left + between) / columns;
    layout->row_step = above + height + TICK_LABEL_HEIGHT;
    layout->first_panel = (Box){left, top + above, layout->column_step - between, height};
    layout->height = ceil(top + rows * layout->row_step +
                          g_strv_length(layout->x_label_lines) * LINE_HEIGHT + 10);
}

Layout layout_of(const Plot *plot, Screen screen) {
    const double width = screen == SCREEN_PHONE ? PHONE_WIDTH
                         : plot->width > 0      ? plot->width
                                                : USUAL_WIDTH;
    const double text_width = width - 2 * PLOT_MARGIN;
    Layout layout = {
        .width = width,
        .title_lines = lettering_wrap(plot->title, FONT_HEADING, text_width),
        .subtitle_lines = lettering_wrap(plot->subtitle, FONT_PLAIN, text_width),
        .x_label_lines = lettering_wrap(plot->x.label, FONT_PLAIN, text_width),
        .names_width = fmin(widest_category(&plot->y), NAMES_SHARE * width),
        .legend = collect_legend(plot),
        .columns = screen == SCREEN_PHONE ? 1 : count_columns(plot, width),
    };
    layout.subtitle_middle = TITLE_MIDDLE + g_strv_length(layout.title_lines) * TITLE_LINE_HEIGHT;
    const double header_bottom =
        layout.subtitle_middle + (g_strv_length(layout.subtitle_lines) - 0.5) * LINE_HEIGHT;
    place_panels(plot, &layout, place_legend(layout.legend, header_bottom, width));
    return layout;
}

void layout_clear(Layout *layout) {
    g_strfreev(layout->title_lines);
    g_strfreev(layout->subtitle_lines);
    g_strfreev(layout->x_label_lines);
    g_array_unref(layout->legend);
}

Box layout_panel(const Layout *layout, guint index) {
    const guint row = index / layout->columns;
    Box box = layout->first_panel;
    box.left += index % layout->columns * layout->column_step;
    box.top += row * layout->row_step;
    return box;
}
