#include "driver/plot/data.h"

static void write_name(GString *data, const char *name) {
    g_string_append(data, " \"");
    for (; *name != '\0'; name++)
        g_string_append_c(data, *name == '"' ? '\'' : g_ascii_iscntrl(*name) ? ' ' : *name);
    g_string_append_c(data, '"');
}

static void write_point(GString *data, const Series *series, const Placed *point) {
    const Estimate value = point->value;
    g_string_append_printf(data, "%.5g %.4g", point->position, value.value);
    if (series->style != STYLE_LINE)
        g_string_append_printf(data, " %.4g %.4g", fmin(value.low, value.value),
                               fmax(value.high, value.value));
    if (series_is_bar(series))
        g_string_append_printf(data, " %.4g %.4g %.2g", point->base, point->end, point->thickness);
    if (point->name != NULL)
        write_name(data, point->name);
    g_string_append_c(data, '\n');
}

static void write_block(GString *data, const Plot *plot, const Panel *panel, const Series *series) {
    g_autoptr(GArray) points = place_points(plot, panel, series);
    if (points->len == 0)
        return;
    g_string_append(data, "\n\n#");
    if (panel->title != NULL)
        write_name(data, panel->title);
    write_name(data, series->label != NULL ? series->label : "");
    g_string_append_c(data, '\n');
    for (guint i = 0; i < points->len; i++)
        write_point(data, series, &g_array_index(points, Placed, i));
}

void data_write(const Plot *plot, GString *data) {
    g_string_append_c(data, '#');
    write_name(data, plot->title);
    g_string_append(data, "\n# position value [low high [bar's start, end and thickness]] [name];"
                          " times in ns");
    for (guint p = 0; p < plot->panels->len; p++) {
        const Panel *panel = plot->panels->pdata[p];
        for (guint s = 0; s < panel->series->len; s++)
            write_block(data, plot, panel, panel->series->pdata[s]);
    }
}
