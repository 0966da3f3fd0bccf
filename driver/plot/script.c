#include "driver/plot/script.h"

#include "driver/plot/lettering.h"
#include "driver/plot/placement.h"

#include <string.h>

/* For each style, the macro of style.gp that draws it, and for an event its shape. */
static const struct {
    const char *macro;
    int mark_shape;
} STYLES[] = {
    [STYLE_LINE] = {"curve", 0},
    [STYLE_POINTS] = {"dots", 0},
    [STYLE_LINE_POINTS] = {"joined_dots", 0},
    [STYLE_SWARM] = {"swarm", 0},
    [STYLE_MEAN] = {"means", 13},
    [STYLE_BARS] = {"bars", 0},
    [STYLE_STACKED] = {"bars", 0},
    [STYLE_MARK_DOWN] = {"marks", 10},
    [STYLE_MARK_UP] = {"marks", 8},
    [STYLE_MARK_DIAMOND] = {"marks", 12},
    [STYLE_MARK_RING] = {"marks", 6},
};

enum { X_TICK_SPACING = 85, Y_TICK_SPACING = 38 };

typedef struct {
    const Plot *plot;
    const Axis *value_axis;
    bool sideways;
    Layout layout;
    Palette *palette;
    GString *script;
    guint blocks; /* of the data file, drawn so far */
} Writer;

/* gnuplot runs what stands between backticks, expands @names and loses track of mixed quotes. Octal
 * escapes are decoded after all that. */
static void write_quoted(GString *script, const char *text) {
    g_string_append_c(script, '"');
    for (const char *each = text; *each != '\0'; each++) {
        if (strchr("`@'\"\\#", *each) != NULL)
            g_string_append_printf(script, "\\%04o", *each);
        else
            g_string_append_c(script, g_ascii_iscntrl(*each) ? ' ' : *each);
        /* Its SVG terminal takes "&#" for markup, unless a word joiner comes between. */
        if (each[0] == '&' && each[1] == '#')
            g_string_append(script, "\u2060");
    }
    g_string_append_c(script, '"');
}

static void write_text(Writer *writer, const char *text, double x, double y, const char *macro) {
    if (text == NULL)
        return;
    g_string_append(writer->script, "set label ");
    write_quoted(writer->script, text);
    g_string_append_printf(writer->script, " at screen X(%.0f),Y(%.0f) @%s\n", x, y, macro);
}

/* Names are labels, not the labels of ticks: gnuplot reads those as formats, and cuts them short.
 */
static void write_names(Writer *writer, const Axis *axis, Box box) {
    const guint count = axis->categories->len;
    const guint stride = writer->sideways ? 1 : layout_name_stride(axis, box);
    for (guint i = 0; i < count; i += stride) {
        const double along = (i + 0.5) / count;
        g_autofree char *name = lettering_fit(axis->categories->pdata[i], FONT_SMALL,
                                              writer->sideways ? writer->layout.names_width
                                                               : box.width * stride / count - 4);
        if (writer->sideways)
            write_text(writer, name, box.left, box.top + along * box.height, "row_name");
        else
            write_text(writer, name, box.left + along * box.width, box.top + box.height,
                       "column_name");
    }
}

/* Categories have ticks only along x, for the grid. */
static GArray *ticks_of(const Writer *writer, const Axis *axis, Range range, Box box) {
    const bool is_x = axis == &writer->plot->x;
    const int wanted = (int)(is_x ? box.width / X_TICK_SPACING : box.height / Y_TICK_SPACING);
    if (axis->categories->len == 0)
        return ticks_choose(range, axis, MAX(wanted, 3));
    GArray *ticks = g_array_new(FALSE, FALSE, sizeof(double));
    const guint stride = layout_name_stride(axis, box);
    for (guint i = 0; is_x && i < axis->categories->len; i += stride)
        g_array_append_vals(ticks, &(double){i}, 1);
    return ticks;
}

static void write_axis(Writer *writer, const Axis *axis, Range range, Box box, bool labelled) {
    const char letter = axis == &writer->plot->x ? 'x' : 'y';
    const bool named = axis->categories->len > 0;
    const bool downwards = named && writer->sideways;
    g_string_append_printf(writer->script, "set %crange [%.6g:%.6g]; set %ctics (", letter,
                           downwards ? range.high : range.low, downwards ? range.low : range.high,
                           letter);
    g_autoptr(GArray) ticks = ticks_of(writer, axis, range, box);
    for (guint i = 0; i < ticks->len; i++) {
        const double value = g_array_index(ticks, double, i);
        const Figure figure = labelled && !named ? axis_format_tick(axis, value) : (Figure){""};
        g_string_append_printf(writer->script, "%s\"%s\" %.6g", i > 0 ? ", " : "", figure.text,
                               value);
    }
    g_string_append(writer->script,
                    ticks->len > 0 ? ")\n" : "'' -1)\n"); /* or gnuplot would choose */
    if (named && labelled)
        write_names(writer, axis, box);
}

static void write_coordinates(const Writer *writer, double position, double value) {
    g_string_append_printf(writer->script, "%.5g,%.5g", writer->sideways ? value : position,
                           writer->sideways ? position : value);
}

static void write_label(Writer *writer, const char *text, double position, double value,
                        const char *macro) {
    g_string_append(writer->script, "set label ");
    write_quoted(writer->script, text);
    g_string_append(writer->script, " at ");
    write_coordinates(writer, position, value);
    g_string_append_printf(writer->script, " @%s\n", macro);
}

static void write_rule(Writer *writer, double value, Range positions) {
    g_string_append(writer->script, "set arrow from ");
    write_coordinates(writer, positions.low, value);
    g_string_append(writer->script, " to ");
    write_coordinates(writer, positions.high, value);
    g_string_append(writer->script, " @rule\n");
}

/* Writes the series' value labels, and adds its part of the plot command to `clauses`. */
static void write_series(Writer *writer, const Panel *panel, const Series *series,
                         GString *clauses) {
    g_autoptr(GArray) points = place_points(writer->plot, panel, series);
    if (points->len == 0)
        return;
    bool has_intervals = false;
    for (guint i = 0; i < points->len; i++) {
        const Placed *point = &g_array_index(points, Placed, i);
        has_intervals |= !isnan(point->value.low) && !is_broken_off(point);
        const double end = visible_part(point).high;
        const bool crossed = point->value.high > end && !is_broken_off(point);
        if (is_broken_off(point))
            write_label(writer, "//", point->position, end, "bar_break");
        if (series_shows_values(writer->plot, series))
            write_label(writer, axis_format(writer->value_axis, point->value.value).text,
                        point->position, end, crossed ? "raised_value" : "value");
        if (series->style == STYLE_MEAN)
            write_label(writer, axis_format(writer->value_axis, point->value.value).text,
                        point->position, point->value.value, "mean_value");
    }

    const Colour *colour = palette_colour(writer->palette, series->label);
    const guint block = writer->blocks++;
    const int mark_shape = STYLES[series->style].mark_shape;
    g_string_append_printf(clauses, ", \\\n  data index %u @%s", block,
                           STYLES[series->style].macro);
    if (mark_shape != 0)
        g_string_append_printf(clauses, " pt %d", mark_shape);
    else
        g_string_append_printf(clauses, " lc rgb '%s'", colour->rgb);
    if (series->style == STYLE_POINTS || series->style == STYLE_LINE_POINTS)
        g_string_append_printf(clauses, " pt %d", colour->shape);
    if (has_intervals)
        g_string_append_printf(clauses, ", data index %u @intervals lc rgb '%s'", block,
                               series_is_bar(series) ? "#1c2128" : colour->rgb);
}

/* In a single column it may begin further left than its panel. */
static void write_panel_title(Writer *writer, const Panel *panel, Box box) {
    const Layout *layout = &writer->layout;
    if (panel->title == NULL)
        return;
    const double right = fmin(box.left + layout->column_step - 10, layout->width - 4);
    const double leftmost = layout->columns == 1 ? PLOT_MARGIN : box.left;
    g_autofree char *title = lettering_fit(panel->title, FONT_BOLD, right - leftmost);
    write_text(writer, title, fmin(box.left, right - lettering_width(title, FONT_BOLD)),
               box.top - 13, "panel_title");
}

static void write_panel(Writer *writer, guint index) {
    const Plot *plot = writer->plot;
    const Panel *panel = plot->panels->pdata[index];
    const Box box = layout_panel(&writer->layout, index);
    const Extent extent = extent_of(plot, &writer->layout, index);
    g_string_append_printf(writer->script, "\neval panel(%.0f, %.0f, %.0f, %.0f)\n", box.left,
                           box.top, box.width, box.height);
    write_panel_title(writer, panel, box);
    const bool repeats_y = index % writer->layout.columns > 0 &&
                           (writer->sideways || plot->y.sharing != SHARED_BY_NONE);
    write_axis(writer, &plot->x, writer->sideways ? extent.values : extent.positions, box, true);
    write_axis(writer, &plot->y, writer->sideways ? extent.positions : extent.values, box,
               !repeats_y);
    if (!isnan(panel->rule))
        write_rule(writer, panel->rule, extent.positions);
    for (guint i = 0; i < panel->notes->len; i++) {
        const Note *note = panel->notes->pdata[i];
        write_label(writer, note->text, note->position, extent.values.low, "value");
    }
    g_autoptr(GString) clauses = g_string_new(NULL);
    for (guint i = 0; i < panel->series->len; i++)
        write_series(writer, panel, panel->series->pdata[i], clauses);
    g_string_append_printf(writer->script, "plot %s\n@next_panel\n",
                           clauses->len > 0 ? clauses->str + 2 : "@nothing");
}

static void write_legend(Writer *writer) {
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    const GArray *legend = writer->layout.legend;
    for (guint i = 0; i < legend->len; i++) {
        const Series *series = g_array_index(legend, LegendEntry, i).series;
        if (!series_is_mark(series))
            g_ptr_array_add(labels, series->label);
    }
    for (guint i = 0; i < labels->len; i++)
        palette_assign(writer->palette, labels->pdata[i], labels);

    for (guint i = 0; i < legend->len; i++) {
        const LegendEntry *entry = &g_array_index(legend, LegendEntry, i);
        const Colour *colour = palette_colour(writer->palette, entry->series->label);
        const int mark_shape = STYLES[entry->series->style].mark_shape;
        g_autofree char *style =
            mark_shape != 0
                ? g_strdup_printf("mark_key pt %d", mark_shape)
                : g_strdup_printf("key pt %d lc rgb '%s'",
                                  series_is_bar(entry->series) ? SHAPE_SQUARE : colour->shape,
                                  colour->rgb);
        g_autofree char *label =
            lettering_fit(entry->series->label, FONT_PLAIN, writer->layout.width - 3 * PLOT_MARGIN);
        write_text(writer, label, entry->left + 5, entry->middle, style);
    }
}

static void write_lines(Writer *writer, GStrv lines, double x, double y, double step,
                        const char *macro) {
    for (guint i = 0; lines[i] != NULL; i++)
        write_text(writer, lines[i], x, y + i * step, macro);
}

static void write_header(Writer *writer, const char *folder, const char *name) {
    const Plot *plot = writer->plot;
    const Layout *layout = &writer->layout;
    g_string_append_printf(
        writer->script,
        "folder = '%s'; name = '%s'; width = %.0f; height = %.0f; sideways = %d\n"
        "load 'style.gp'\n",
        folder, name, layout->width, layout->height, writer->sideways);
    if (plot->x.scale == SCALE_LOG)
        g_string_append(writer->script, "set logscale x\n");
    if (plot->y.scale == SCALE_LOG)
        g_string_append(writer->script, "set logscale y\n");
    write_lines(writer, layout->title_lines, PLOT_MARGIN, TITLE_MIDDLE, TITLE_LINE_HEIGHT,
                "heading");
    write_lines(writer, layout->subtitle_lines, PLOT_MARGIN, layout->subtitle_middle, LINE_HEIGHT,
                "subtitle");
    write_legend(writer);

    const Box first = layout->first_panel;
    const Box last = layout_panel(layout, MAX(plot->panels->len, 1) - 1);
    write_lines(writer, layout->x_label_lines, layout->width / 2,
                last.top + last.height + 2 * LINE_HEIGHT + 2, LINE_HEIGHT, "x_label");
    if (!writer->sideways)
        write_text(writer, plot->y.label, PLOT_MARGIN + 6, (first.top + last.top + last.height) / 2,
                   "y_label");
}

void script_write(const Plot *plot, const Layout *layout, const char *folder, const char *name,
                  Palette *palette, GString *script) {
    g_autoptr(Palette) own_palette = palette_copy(palette);
    Writer writer = {
        .plot = plot,
        .value_axis = plot_value_axis(plot),
        .sideways = plot_is_sideways(plot),
        .layout = *layout,
        .palette = own_palette,
        .script = script,
    };
    write_header(&writer, folder, name);
    for (guint i = 0; i < plot->panels->len; i++)
        write_panel(&writer, i);
    if (plot->panels->len == 0)
        g_string_append(script, "plot @nothing\n");
    g_string_append(script, "@finish\n");
}
