/* Where the parts of a plot go, in pixels from its top left corner. */
#pragma once

#include "driver/plot/plot.h"

typedef struct {
    double left;
    double top;
    double width;
    double height;
} Box;

enum { PLOT_MARGIN = 16, LINE_HEIGHT = 18, TITLE_LINE_HEIGHT = 21, TITLE_MIDDLE = 22 };

/* On a phone the panels stand in one narrow column, so that the text keeps its size. */
typedef enum { SCREEN_WIDE, SCREEN_PHONE, SCREEN_COUNT } Screen;

typedef struct {
    const Series *series; /* the first with its label */
    double left;
    double middle;
} LegendEntry;

typedef struct {
    double width;
    double height;
    GStrv title_lines;
    GStrv subtitle_lines;
    GStrv x_label_lines;
    double names_width;     /* of the categories beside a sideways plot */
    double subtitle_middle; /* of the first line */
    GArray *legend;         /* of LegendEntry */
    guint columns;
    Box first_panel;
    double column_step;
    double row_step;
} Layout;

Layout layout_of(const Plot *plot, Screen screen);
void layout_clear(Layout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Layout, layout_clear)

Box layout_panel(const Layout *layout, guint index);

/* Of the categories along the x axis, one in this many has room for its name. */
guint layout_name_stride(const Axis *axis, Box panel);

/* Series that meet in a category stand side by side there: this one is `index` of `count`. */
typedef struct {
    guint index;
    guint count;
} Slot;

Slot layout_slot(const Panel *panel, const Series *series, double position);
