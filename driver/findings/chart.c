#include "driver/findings/chart.h"

#include <string.h>

/* Bars would hide the smaller values beyond this spread, so points on a log axis take over. */
static const double WIDEST_LINEAR_SPREAD = 30;

enum { MOST_CASES = 48 };

/* What tells one figure from another. A set of them is a bit mask. */
typedef enum { FACET_KERNEL, FACET_SIZE, FACET_VARIANT, FACET_METRIC, FACET_COUNT } Facet;
#define BIT(facet) (1U << (facet))

typedef struct {
    const Group *group;
    const char *facets[FACET_COUNT];
    Unit unit;
    Estimate value;
} Reading;

static char *name_of(const Reading *reading, unsigned facets) {
    GString *name = g_string_new(NULL);
    for (Facet facet = 0; facet < FACET_COUNT; facet++)
        if (facets & BIT(facet))
            g_string_append_printf(
                name, "%s%s%s", name->len > 0 ? ", " : "",
                facet == FACET_SIZE && !reading->group->workload->has_cases ? "size " : "",
                reading->facets[facet]);
    return g_string_free(name, false);
}

/* Leaves out what is there already, and what cannot share the first reading's axis. */
static void add_readings(GArray *readings, GHashTable *seen, const Inquiry *inquiry,
                         const GPtrArray *measurements) {
    for (guint i = 0; i < measurements->len; i++) {
        const Measurement *measurement = measurements->pdata[i];
        const Metric *metric = measurement->metric;
        if (readings->len > 0 && g_array_index(readings, Reading, 0).unit != metric->unit)
            continue;
        g_autoptr(GPtrArray) cells = inquiry_cells(inquiry, measurement);
        for (guint j = 0; j < cells->len; j++) {
            const CellSummary *cell = cells->pdata[j];
            g_autoptr(Sample) sample = sample_of_cell(metric, cell, NULL);
            if (sample == NULL)
                continue;
            const Reading reading = {
                cell->group,
                {cell->group->kernel, cell->group->size, cell->cell->variant, metric->label},
                metric->unit,
                sample->figure,
            };
            if (g_hash_table_add(seen, name_of(&reading, ~0U)))
                g_array_append_val(readings, reading);
        }
    }
}

static GArray *readings_of(const Inquiry *inquiry) {
    const Claim *claim = inquiry->claim;
    GArray *readings = g_array_new(false, false, sizeof(Reading));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (claim->chart.measurements != NULL) {
        add_readings(readings, seen, inquiry, claim->chart.measurements);
        return readings;
    }
    for (guint i = 0; i < claim->tests->len; i++) {
        const ClaimTest *test = claim->tests->pdata[i];
        add_readings(readings, seen, inquiry, test->comparison->measurements);
    }
    return readings;
}

/* Of too many cases, keeps an even spread and returns a sentence that says so; else NULL. */
static char *thin_out(GArray *readings) {
    g_autoptr(GHashTable) chosen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) cases = g_ptr_array_new();
    for (guint i = 0; i < readings->len; i++) {
        void *group = (void *)g_array_index(readings, Reading, i).group;
        if (g_hash_table_add(chosen, group))
            g_ptr_array_add(cases, group);
    }
    if (cases->len <= MOST_CASES)
        return NULL;
    g_hash_table_remove_all(chosen);
    for (guint i = 0; i < MOST_CASES; i++)
        g_hash_table_add(chosen, cases->pdata[i * (cases->len - 1) / (MOST_CASES - 1)]);
    guint kept = 0;
    for (guint i = 0; i < readings->len; i++)
        if (g_hash_table_contains(chosen, g_array_index(readings, Reading, i).group))
            g_array_index(readings, Reading, kept++) = g_array_index(readings, Reading, i);
    g_array_set_size(readings, kept);
    return g_strdup_printf("Shows %d of %u cases.", MOST_CASES, cases->len);
}

static unsigned varying_facets(const GArray *readings) {
    const Reading *first = &g_array_index(readings, Reading, 0);
    unsigned facets = 0;
    for (guint i = 1; i < readings->len; i++)
        for (Facet facet = 0; facet < FACET_COUNT; facet++)
            if (strcmp(first[i].facets[facet], first->facets[facet]) != 0)
                facets |= BIT(facet);
    return facets;
}

static bool needs_log_scale(const GArray *readings) {
    double least = INFINITY;
    double most = 0;
    for (guint i = 0; i < readings->len; i++) {
        least = fmin(least, g_array_index(readings, Reading, i).value.value);
        most = fmax(most, g_array_index(readings, Reading, i).value.value);
    }
    return least > 0 && most > least * WIDEST_LINEAR_SPREAD;
}

static Series *series_named(Panel *panel, const char *name, Style style) {
    for (guint i = 0; i < panel->series->len; i++) {
        Series *series = panel->series->pdata[i];
        if (strcmp(series->label, name) == 0)
            return series;
    }
    return panel_add_series(panel, name, style);
}

static const char *value_label(const Reading *reading, unsigned varying) {
    if (!(varying & BIT(FACET_METRIC)))
        return reading->facets[FACET_METRIC];
    return reading->unit == UNIT_NS ? "time" : reading->unit == UNIT_BYTES ? "size" : "count";
}

static void draw_curves(Plot *plot, const GArray *readings, unsigned varying) {
    const Reading *first = &g_array_index(readings, Reading, 0);
    axis_set(&plot->x, "size", UNIT_NUMBER, SCALE_LOG);
    axis_set(&plot->y, value_label(first, varying), first->unit, SCALE_LOG);
    const unsigned apart = varying & ~BIT(FACET_SIZE);
    Panel *panel = plot_add_panel(plot, NULL);
    for (const Reading *reading = first; reading < first + readings->len; reading++) {
        g_autofree char *name = name_of(reading, apart != 0 ? apart : BIT(FACET_VARIANT));
        series_add_estimate(series_named(panel, name, STYLE_LINE_POINTS),
                            g_ascii_strtod(reading->facets[FACET_SIZE], NULL), reading->value);
    }
}

/* A series for each value of the facet `coloured`, and a row for each mix of the others. */
static void draw_rows(Plot *plot, const GArray *readings, unsigned varying, Facet coloured,
                      Style style) {
    const Reading *first = &g_array_index(readings, Reading, 0);
    axis_set(&plot->x, value_label(first, varying), first->unit,
             style == STYLE_POINTS ? SCALE_LOG : SCALE_LINEAR);
    const unsigned apart = varying & ~BIT(coloured);
    Panel *panel = plot_add_panel(plot, NULL);
    for (const Reading *reading = first; reading < first + readings->len; reading++) {
        g_autofree char *row = name_of(reading, apart != 0 ? apart : BIT(FACET_VARIANT));
        series_add_estimate(series_named(panel, reading->facets[coloured], style),
                            axis_category(&plot->y, row), reading->value);
    }
}

Plot *chart_plot(const Inquiry *inquiry, const char *title) {
    g_autoptr(GArray) readings = readings_of(inquiry);
    if (readings->len == 0)
        return NULL;
    g_autofree char *excerpt = thin_out(readings);
    const unsigned varying = varying_facets(readings);
    g_autofree char *shared = name_of(&g_array_index(readings, Reading, 0), ~varying);
    g_autofree char *subtitle = g_strjoin(*shared != '\0' ? ". " : "", shared, excerpt, NULL);
    Plot *plot = plot_new(title, subtitle);

    const ChartKind kind = inquiry->claim->chart.kind;
    if (kind == CHART_CURVES && !inquiry->workload->workload->has_cases)
        draw_curves(plot, readings, varying);
    else if (kind == CHART_STACK)
        draw_rows(plot, readings, varying, FACET_METRIC, STYLE_STACKED);
    else
        draw_rows(plot, readings, varying, FACET_VARIANT,
                  needs_log_scale(readings) ? STYLE_POINTS : STYLE_BARS);
    return plot;
}
