#include "driver/compare/charts.h"

#include "driver/compare/tally.h"

enum { MOST_TREND_PANELS = 48, COMMIT_DIGITS = 7 };

Plot *plot_change(const Pair *pair) {
    g_autoptr(GArray) tallies = tally_variants(pair);
    if (tallies->len == 0)
        return NULL;
    g_autofree char *title = g_strdup_printf("%s against %s", pair->later_name, pair->first_name);
    Plot *plot = plot_new(title, "Each dot is one cell that has a time in both runs.");
    axis_set(&plot->x, "speed over the first run (log scale; right is faster)", UNIT_RATIO,
             SCALE_LOG);
    Panel *panel = plot_add_panel(plot, NULL);
    panel->rule = 1;
    for (guint v = 0; v < tallies->len; v++) {
        const Tally *tally = &g_array_index(tallies, Tally, v);
        const double row = axis_category(&plot->y, tally->variant);
        Series *swarm = panel_add_series(panel, tally->variant, STYLE_SWARM);
        for (guint i = 0; i < pair->changes->len; i++) {
            const Change *change = &g_array_index(pair->changes, Change, i);
            if (!g_str_equal(change->before->cell->variant, tally->variant))
                continue;
            g_autofree char *name = group_name(change->before->group);
            series_add_named(swarm, row, (Estimate){change->speedup.value, NAN, NAN}, name);
        }
        series_add(panel_add_series(panel, "geometric mean", STYLE_MEAN), row,
                   mean_of(tally->speedup).value);
    }
    return plot;
}

/* A cell that one run lacks would make a step in the line, so it counts in none. */
static bool is_timed_in_all(const GArray *pairs, const CellSummary *cell) {
    for (guint p = 0; p < pairs->len; p++) {
        const Change *change = pair_find_change(&g_array_index(pairs, Pair, p), cell);
        if (change == NULL || isnan(change->speedup.value))
            return false;
    }
    return cell != NULL;
}

static void add_trend(Series *line, const GArray *pairs, const WorkloadSummary *workload) {
    g_autofree Mean *times = g_new0(Mean, pairs->len);
    for (guint g = 0; g < workload->groups->len; g++) {
        const CellSummary *cell = summary_find_cell(workload->groups->pdata[g], line->label);
        if (!is_timed_in_all(pairs, cell))
            continue;
        for (guint p = 0; p < pairs->len; p++)
            mean_add(
                &times[p],
                estimate_ratio((Estimate){1, 1, 1},
                               pair_find_change(&g_array_index(pairs, Pair, p), cell)->speedup));
    }
    if (times[0].count > 0)
        series_add(line, 0, 1);
    for (guint p = 0; p < pairs->len; p++)
        series_add_estimate(line, p + 1, mean_of(times[p]));
}

static bool has_trend(const GArray *pairs, const WorkloadSummary *workload) {
    for (guint g = 0; g < workload->groups->len; g++) {
        const GPtrArray *cells = ((const GroupSummary *)workload->groups->pdata[g])->cells;
        for (guint i = 0; i < cells->len; i++)
            if (is_timed_in_all(pairs, cells->pdata[i]))
                return true;
    }
    return false;
}

/* By their workloads' commits if those tell them apart, and else by their names. */
static void name_runs(Axis *axis, const GArray *pairs) {
    const Pair *all = (const Pair *)pairs->data;
    for (guint i = 0; i <= pairs->len; i++) {
        const char *commit = run_commit((i == 0 ? all->first : all[i - 1].later)->run);
        g_autofree char *digits = g_strndup(commit, COMMIT_DIGITS);
        if (digits != NULL)
            axis_category(axis, digits);
    }
    const bool by_commit = axis->categories->len > pairs->len;
    axis_set(axis, by_commit ? "commit" : "run", UNIT_NUMBER, SCALE_LINEAR);
    if (by_commit)
        return;
    g_ptr_array_set_size(axis->categories, 0);
    for (guint i = 0; i <= pairs->len; i++)
        g_ptr_array_add(axis->categories,
                        g_strdup(i == 0 ? all->first_name : all[i - 1].later_name));
}

Plot *plot_trend(const GArray *pairs) {
    const Pair *first = &g_array_index(pairs, Pair, 0);
    g_autoptr(GPtrArray) workloads = g_ptr_array_new();
    for (guint i = 0; pairs->len > 1 && i < first->first->summary->workloads->len; i++)
        if (has_trend(pairs, first->first->summary->workloads->pdata[i]))
            g_ptr_array_add(workloads, first->first->summary->workloads->pdata[i]);
    if (workloads->len == 0)
        return NULL;
    g_autoptr(GString) subtitle = g_string_new("The geometric mean of the cases that every run "
                                               "timed, with its 95% interval; lower is faster.");
    if (workloads->len > MOST_TREND_PANELS)
        g_string_append_printf(subtitle, " Shows %d of %u workloads.", MOST_TREND_PANELS,
                               workloads->len);
    Plot *plot = plot_new("Time from run to run", subtitle->str);
    name_runs(&plot->x, pairs);
    axis_set(&plot->y, "time over the first run's (log scale)", UNIT_RATIO, SCALE_LOG);
    for (guint w = 0; w < MIN(workloads->len, MOST_TREND_PANELS); w++) {
        const WorkloadSummary *workload = workloads->pdata[w];
        Panel *panel = plot_add_panel(plot, workload->workload->name);
        panel->rule = 1;
        const GPtrArray *cells = ((const GroupSummary *)workload->groups->pdata[0])->group->cells;
        for (guint v = 0; v < cells->len; v++)
            add_trend(panel_add_series(panel, ((const Cell *)cells->pdata[v])->variant,
                                       STYLE_LINE_POINTS),
                      pairs, workload);
    }
    return plot;
}
