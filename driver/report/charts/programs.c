#include "driver/report/charts/programs.h"

#include "driver/analyse/overtake.h"
#include "driver/report/charts/plots.h"
#include "driver/text/units.h"

char *describe_overtaking(const WorkloadSummary *workload) {
    g_autoptr(GPtrArray) jobs = overtake_jobs(workload);
    const GPtrArray *cells = ((GroupSummary *)workload->groups->pdata[0])->group->cells;
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < cells->len; i++) {
        const char *variant = ((const Cell *)cells->pdata[i])->variant;
        const double at_ns = overtake_at_ns(jobs, variant);
        if (!isnan(at_ns))
            g_string_append_printf(list, "%s%s from about %s", list->len > 0 ? ", " : "", variant,
                                   format_time(at_ns).text);
    }
    if (list->len == 0)
        return NULL;
    return g_strdup_printf("Behind on short jobs, and ahead of %s on long ones: %s.",
                           workload->workload->baseline, list->str);
}

Plot *plot_job_lengths(const WorkloadSummary *workload) {
    g_autoptr(GPtrArray) jobs = overtake_jobs(workload);
    if (jobs->len < 2)
        return NULL;
    const char *baseline = workload->workload->baseline;
    Plot *plot =
        plot_for_workload(workload, "total time against job length",
                          "From launch to exit, with 95% intervals; lower is faster.", 1, 1);
    g_autofree char *length =
        g_strdup_printf("job length, as the time of %s (log scale)", baseline);
    g_autofree char *ring = g_strdup_printf("overtakes %s", baseline);
    axis_set(&plot->x, length, UNIT_NS, SCALE_LOG);
    axis_set(&plot->y, "time from launch to exit (log scale)", UNIT_NS, SCALE_LOG);
    Panel *panel = plot_add_panel(plot, NULL);
    g_autoptr(GPtrArray) cells = cells_in_drawing_order(jobs->pdata[0]);
    for (guint v = 0; v < cells->len; v++) {
        const char *variant = ((const CellSummary *)cells->pdata[v])->cell->variant;
        Series *curve = panel_add_series(panel, variant, STYLE_LINE_POINTS);
        for (guint i = 0; i < jobs->len; i++) {
            const GroupSummary *job = jobs->pdata[i];
            const CellSummary *cell = summary_find_ok(job, variant);
            if (cell != NULL)
                series_add_named(curve, job->baseline->steady_ns.value, cell->steady_ns,
                                 job->group->size);
        }
    }
    Series *rings = panel_add_series(panel, ring, STYLE_MARK_RING);
    for (guint v = 0; v < cells->len; v++) {
        const double at_ns =
            overtake_at_ns(jobs, ((const CellSummary *)cells->pdata[v])->cell->variant);
        series_add(rings, at_ns, at_ns);
    }
    return plot;
}
