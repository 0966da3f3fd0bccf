#include "driver/report/charts/plots.h"

#include "driver/report/common/names.h"

enum { MOST_STEADY_PANELS = 24, MOST_KERNEL_PANELS = 12 };

GPtrArray *cells_in_drawing_order(const GroupSummary *group) {
    GPtrArray *cells = g_ptr_array_new();
    g_ptr_array_extend(cells, group->cells, NULL, NULL);
    void *jit = (void *)summary_find_cell(group, JIT_VARIANT);
    if (g_ptr_array_remove(cells, jit))
        g_ptr_array_add(cells, jit);
    return cells;
}

/* At most `most` of `items`, spread evenly from the first to the last. */
static GPtrArray *pick_evenly(const GPtrArray *items, guint most) {
    GPtrArray *picked = g_ptr_array_new();
    const guint count = MIN(items->len, most);
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(picked, items->pdata[i * (items->len - 1) / MAX(count - 1, 1)]);
    return picked;
}

Plot *plot_for_workload(const WorkloadSummary *workload, const char *topic, const char *subtitle,
                        guint shown, guint total) {
    g_autofree char *title = g_strdup_printf("%s: %s", workload->workload->name, topic);
    g_autofree char *excerpt = g_strdup_printf("%s Shows %u of %u.", subtitle, shown, total);
    return plot_new(title, shown < total ? excerpt : subtitle);
}

static void add_swarm(Plot *plot, Panel *panel, const Standings *standings,
                      const Standing *standing) {
    const double row = axis_category(&plot->y, standing->variant);
    Series *swarm = panel_add_series(panel, standing->variant, STYLE_SWARM);
    for (guint g = 0; g < standings->groups->len; g++) {
        const CellSummary *cell = summary_find_cell(standings->groups->pdata[g], standing->variant);
        g_autofree char *name = group_name(cell->group);
        series_add_named(swarm, row, (Estimate){cell->speedup.value, NAN, NAN}, name);
    }
    series_add(panel_add_series(panel, "geometric mean; each workload counts once", STYLE_MEAN),
               row, standing->over_baseline.mean.value);
}

Plot *plot_overview(const Standings *standings) {
    if (standings->variants->len < 2)
        return NULL;
    g_autofree char *title =
        g_strdup_printf("%s against %s",
                        standings->of_programs ? "Speed from launch to exit" : "Steady-state speed",
                        standings->baseline);
    g_autofree char *label =
        g_strdup_printf("speed-up over %s (log scale; right is faster)", standings->baseline);
    Plot *plot = plot_new(title, standings->of_programs
                                     ? "Each dot is one case: a whole program on one job."
                                     : "Each dot is one case: a kernel of a workload at one size.");
    axis_set(&plot->x, label, UNIT_RATIO, SCALE_LOG);
    Panel *panel = plot_add_panel(plot, NULL);
    panel->rule = 1;
    for (guint v = 0; v < standings->variants->len; v++) {
        const Standing *standing = &g_array_index(standings->variants, Standing, v);
        if (!g_str_equal(standing->variant, standings->baseline))
            add_swarm(plot, panel, standings, standing);
    }
    return plot;
}

/* A bar in the cell's row, or on a log axis a dot; or else the reason why there is none. A skipped
 * variant has no row. */
static void add_bar(Plot *plot, Panel *panel, const CellSummary *cell, Estimate value) {
    const Style style = plot->x.scale == SCALE_LOG ? STYLE_POINTS : STYLE_BARS;
    if (cell->cell->status == CELL_SKIPPED)
        return;
    const double row = axis_category(&plot->y, cell->cell->variant);
    series_add_estimate(panel_add_series(panel, cell->cell->variant, style), row, value);
    if (isnan(value.value) && !summary_is_steady(cell))
        panel_add_note(panel, row, cell_state_name(cell));
}

/* Each kernel's groups, as an array of arrays. */
static GPtrArray *groups_by_kernel(const WorkloadSummary *workload) {
    GPtrArray *kernels = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    const char *kernel = NULL;
    for (guint i = 0; i < workload->groups->len; i++) {
        GroupSummary *group = workload->groups->pdata[i];
        if (g_strcmp0(group->group->kernel, kernel) != 0)
            g_ptr_array_add(kernels, g_ptr_array_new());
        kernel = group->group->kernel;
        g_ptr_array_add(kernels->pdata[kernels->len - 1], group);
    }
    return kernels;
}

static bool is_rival(const CellSummary *cell) {
    return cell->verdict != VERDICT_NONE && !summary_is_baseline(cell);
}

Plot *plot_steady(const WorkloadSummary *workload) {
    if (!summary_any_cell(workload, summary_is_ok))
        return NULL;
    g_autoptr(GPtrArray) groups = pick_evenly(workload->groups, MOST_STEADY_PANELS);
    const bool whole = workload->workload->is_program;
    Plot *plot = plot_for_workload(
        workload, whole ? "time of each job" : "steady state",
        whole ? "From launch to exit, with its 95% interval. Each job has its own scale."
              : "Time of one call once warm, with its 95% interval. Each kernel/size has its own "
                "scale.",
        groups->len, workload->groups->len);
    axis_set(&plot->x, whole ? "time (shorter is faster)" : "time per call (shorter is faster)",
             UNIT_NS, SCALE_LINEAR);
    g_autoptr(GPtrArray) kernels = groups_by_kernel(workload);
    const guint sizes = ((GPtrArray *)kernels->pdata[0])->len;
    plot->columns = sizes == 2 ? 2 : sizes == 4 && groups->len > 4 ? 4 : 0; /* a kernel a row */
    for (guint g = 0; g < groups->len; g++) {
        const GroupSummary *group = groups->pdata[g];
        g_autofree char *name = group_short_name(group->group);
        Panel *panel = plot_add_panel(plot, name);
        panel->cuts_bars = true;
        for (guint i = 0; i < group->cells->len; i++) {
            const CellSummary *cell = group->cells->pdata[i];
            add_bar(plot, panel, cell, summary_is_steady(cell) ? cell->steady_ns : NO_ESTIMATE);
        }
    }
    return plot;
}

static int compare_sizes(const void *a, const void *b) {
    const gint64 first = g_ascii_strtoll((*(GroupSummary *const *)a)->group->size, NULL, 10);
    const gint64 second = g_ascii_strtoll((*(GroupSummary *const *)b)->group->size, NULL, 10);
    return (first > second) - (first < second);
}

/* Sizes stand in order and evenly spaced, however they were listed or filtered. */
static void add_sizes(Axis *axis, const WorkloadSummary *workload) {
    g_autoptr(GPtrArray) groups = g_ptr_array_copy(workload->groups, NULL, NULL);
    if (!workload->workload->has_cases)
        g_ptr_array_sort(groups, compare_sizes);
    for (guint i = 0; i < groups->len; i++)
        axis_category(axis, ((GroupSummary *)groups->pdata[i])->group->size);
}

static void add_speedup_panel(Plot *plot, GPtrArray *groups) {
    const GroupSummary *first = groups->pdata[0];
    const RunWorkload *workload = first->group->workload;
    if (!workload->has_cases)
        g_ptr_array_sort(groups, compare_sizes);
    Panel *panel = plot_add_panel(plot, first->group->kernel);
    panel->rule = 1;
    g_autoptr(GPtrArray) cells = cells_in_drawing_order(first);
    for (guint v = 0; v < cells->len; v++) {
        const char *variant = ((CellSummary *)cells->pdata[v])->cell->variant;
        Series *series = panel_add_series(panel, variant,
                                          workload->has_cases ? STYLE_POINTS : STYLE_LINE_POINTS);
        for (guint g = 0; g < groups->len; g++) {
            const GroupSummary *group = groups->pdata[g];
            const CellSummary *cell = summary_find_cell(group, variant);
            const double position = axis_category(&plot->x, group->group->size);
            if (cell != NULL && is_rival(cell))
                series_add_estimate(series, position, cell->speedup);
        }
    }
}

Plot *plot_speedup(const WorkloadSummary *workload) {
    g_autoptr(GPtrArray) all = groups_by_kernel(workload);
    if (all->len == workload->groups->len || !summary_any_cell(workload, is_rival))
        return NULL;
    g_autoptr(GPtrArray) kernels = pick_evenly(all, MOST_KERNEL_PANELS);
    const char *baseline = workload->workload->baseline;
    const char *across = workload->workload->has_cases ? "case" : "size";
    g_autofree char *topic = g_strdup_printf("speed-up against %s", across);
    g_autofree char *subtitle = g_strdup_printf(
        "%s, with 95%% intervals. Above the dashed line "
        "is faster than %s.",
        workload->workload->is_program ? "From launch to exit" : "Steady state for each kernel",
        baseline);
    g_autofree char *label = g_strdup_printf("speed-up over %s (log scale)", baseline);
    Plot *plot = plot_for_workload(workload, topic, subtitle, kernels->len, all->len);
    axis_set(&plot->x, across, UNIT_NUMBER, SCALE_LINEAR);
    axis_set(&plot->y, label, UNIT_RATIO, SCALE_LOG);
    add_sizes(&plot->x, workload);
    plot->y.sharing = SHARED_BY_ALL;
    for (guint i = 0; i < kernels->len; i++)
        add_speedup_panel(plot, kernels->pdata[i]);
    return plot;
}

GPtrArray *groups_with_samples(const WorkloadSummary *workload) {
    GPtrArray *groups = g_ptr_array_new();
    for (guint g = 0; g < workload->groups->len; g++) {
        GroupSummary *group = workload->groups->pdata[g];
        bool sampled = false;
        for (guint i = 0; i < group->group->cells->len; i++)
            sampled |= cell_has_samples(group->group->cells->pdata[i]);
        if (sampled)
            g_ptr_array_add(groups, group);
    }
    return groups;
}

Plot *plot_startup(const WorkloadSummary *workload) {
    g_autoptr(GPtrArray) groups = groups_with_samples(workload);
    if (groups->len == 0)
        return NULL;
    const GroupSummary *group = groups->pdata[0];
    g_autofree char *name = group_short_name(group->group);
    g_autofree char *subtitle =
        g_strdup_printf("For %s, with 95%% intervals. A process exits after its set-up and one "
                        "call, and is at its peak once calls are within 10%% of steady.",
                        name);
    Plot *plot = plot_for_workload(workload, "start-up", subtitle, 1, 1);
    axis_set(&plot->x, "time from launch (log scale; left is faster)", UNIT_NS, SCALE_LOG);
    Panel *startup = plot_add_panel(plot, "launch to exit");
    Panel *peak = plot_add_panel(plot, "launch to peak speed");
    for (guint i = 0; i < group->cells->len; i++) {
        const CellSummary *cell = group->cells->pdata[i];
        add_bar(plot, startup, cell, cell->startup_ns);
        add_bar(plot, peak, cell, cell->time_to_peak_ns);
    }
    return plot;
}
