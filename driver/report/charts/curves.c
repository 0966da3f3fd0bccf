#include "driver/report/charts/curves.h"

#include "driver/analyse/break_even.h"
#include "driver/report/charts/plots.h"
#include "driver/report/common/names.h"
#include "driver/text/units.h"
#include "driver/text/width.h"

enum { MOST_RACES = 4, CASES_A_SHEET = 24, TOTAL_TIME_POINTS = 28, WIDEST_NAME = 28 };

/* A curve has one point for the batches that end within this factor of each other in time. */
static const double THINNING = 1.09;
static const double MARK_SPACING = 1.15; /* nearer marks of a kind would be one blot */
static const double LEVEL = 0.02;
static const double EARLIEST_NS = 1e4;

static const struct {
    const char *event;
    const char *label;
    Style style;
} MARKS[] = {
    {"baseline", "baseline code", STYLE_MARK_RING},
    {"compiled", "compiled", STYLE_MARK_DOWN},
    {"osr-entry", "OSR entry", STYLE_MARK_DIAMOND},
    {"deopt", "deoptimised", STYLE_MARK_UP},
};

/* One part of a process's life, with times counted from `origin_ns`. */
typedef struct {
    const Process *process;
    const GArray *batches;
    double origin_ns;
} Stretch;

static const char *size_at(const GPtrArray *groups, guint index) {
    return ((const GroupSummary *)groups->pdata[index])->group->size;
}

/* One group from each equal part of the list, of a size not yet shown if the part has one. */
static GPtrArray *pick_cases(const GPtrArray *groups) {
    GPtrArray *picked = g_ptr_array_new();
    g_autoptr(GHashTable) shown = g_hash_table_new(g_str_hash, g_str_equal);
    const guint count = MIN(groups->len, MOST_RACES);
    for (guint part = 0; part < count; part++) {
        guint index = part * groups->len / count;
        while (index + 1 < (part + 1) * groups->len / count &&
               g_hash_table_contains(shown, size_at(groups, index)))
            index++;
        g_hash_table_add(shown, (char *)size_at(groups, index));
        g_ptr_array_add(picked, groups->pdata[index]);
    }
    return picked;
}

static double time_in(const Stretch *stretch, double at_ns) {
    return fmax(at_ns - stretch->origin_ns, EARLIEST_NS);
}

/* A level stretch needs only its two ends. */
static void extend_curve(Series *curve, double position, double value) {
    const guint count = curve->points->len;
    const Point *points = (const Point *)curve->points->data;
    if (count >= 2 &&
        fabs(log(points[count - 1].value.value / points[count - 2].value.value)) < LEVEL &&
        fabs(log(value / points[count - 2].value.value)) < LEVEL)
        g_array_set_size(curve->points, count - 1);
    series_add(curve, position, value);
}

static void add_curve(Series *curve, const Stretch *stretch) {
    const Batch *batches = (const Batch *)stretch->batches->data;
    const guint count = stretch->batches->len;
    g_autofree double *times = g_new(double, count);
    series_add(curve, time_in(stretch, (double)batches[0].start_at_ns), batch_call_ns(batches));
    for (guint begin = 0, end = 0; begin < count; begin = end) {
        const double first_ns = time_in(stretch, batch_end_at_ns(&batches[begin]));
        double last_ns = first_ns;
        for (;
             end < count && time_in(stretch, batch_end_at_ns(&batches[end])) <= first_ns * THINNING;
             end++) {
            times[end] = batch_call_ns(&batches[end]);
            last_ns = time_in(stretch, batch_end_at_ns(&batches[end]));
        }
        extend_curve(curve, (first_ns + last_ns) / 2, median_of(times + begin, end - begin));
    }
}

/* The curve's height at `position`, as it is drawn on log axes. */
static double height_at(const Series *curve, double position) {
    const Point *points = (const Point *)curve->points->data;
    guint next = 0;
    while (next + 1 < curve->points->len && points[next].position < position)
        next++;
    const Point *before = &points[next > 0 ? next - 1 : 0];
    const double share =
        log(position / before->position) / log(points[next].position / before->position);
    return before->value.value *
           pow(points[next].value.value / before->value.value, fmax(fmin(share, 1), 0));
}

static void add_marks(Panel *panel, const Series *curve, const Stretch *stretch) {
    const Batch *batches = (const Batch *)stretch->batches->data;
    const double end_ns = batch_end_at_ns(&batches[stretch->batches->len - 1]);
    for (size_t kind = 0; kind < G_N_ELEMENTS(MARKS); kind++) {
        Series *marks = panel_add_series(panel, MARKS[kind].label, MARKS[kind].style);
        double free_from = 0;
        for (guint i = 0; i < stretch->process->events->len; i++) {
            const VmEvent *event = &g_array_index(stretch->process->events, VmEvent, i);
            const double position = time_in(stretch, (double)event->at_ns);
            if (g_str_equal(event->kind, MARKS[kind].event) &&
                event->at_ns >= batches[0].start_at_ns && (double)event->at_ns <= end_ns &&
                position >= free_from) {
                series_add(marks, position, height_at(curve, position));
                free_from = position * MARK_SPACING;
            }
        }
    }
}

/* Words follow it in a panel's title, whose middle, and so the size, would go if it were too long.
 */
static char *title_name(const GroupSummary *group) {
    g_autofree char *name = group_short_name(group->group);
    return text_elide(name, WIDEST_NAME);
}

static void add_warmup_panel(Plot *plot, const GroupSummary *group, bool shifted) {
    g_autofree char *name = title_name(group);
    g_autofree char *title = g_strconcat(name, shifted ? ", after the data shifts" : "", NULL);
    Panel *panel = plot_add_panel(plot, title);
    g_autoptr(GPtrArray) cells = cells_in_drawing_order(group);
    for (guint i = 0; i < cells->len; i++) {
        const CellSummary *cell = cells->pdata[i];
        const Process *process = summary_typical_process(cell);
        if (process == NULL)
            continue;
        const Phase *phase = shifted ? &process->shifted : &process->main;
        g_autoptr(GArray) batches = g_array_copy(phase->batches);
        g_array_append_vals(batches, phase->turns->data, phase->turns->len);
        if (batches->len == 0)
            continue;
        const Stretch stretch = {
            process, batches, shifted ? (double)g_array_index(batches, Batch, 0).start_at_ns : 0};
        Series *curve = panel_add_series(panel, cell->cell->variant, STYLE_LINE);
        add_curve(curve, &stretch);
        add_marks(panel, curve, &stretch);
    }
}

Plot *plot_warmup(const WorkloadSummary *workload, guint sheet) {
    g_autoptr(GPtrArray) groups = groups_with_samples(workload);
    const guint first = sheet * CASES_A_SHEET, end = MIN(first + CASES_A_SHEET, groups->len);
    if (first >= end)
        return NULL;
    const bool shifts = summary_has_shift(workload);
    g_autofree char *topic =
        end - first == groups->len
            ? g_strdup("warm-up")
            : g_strdup_printf("warm-up, cases %u to %u of %u", first + 1, end, groups->len);
    Plot *plot = plot_for_workload(
        workload, topic,
        "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size.", 1,
        1);
    axis_set(&plot->x,
             shifts ? "time since launch, or since the shift (log scale)"
                    : "time since launch (log scale)",
             UNIT_NS, SCALE_LOG);
    axis_set(&plot->y, "time per call (log scale)", UNIT_NS, SCALE_LOG);
    if (shifts) {
        plot->columns = 2;
        plot->y.sharing = SHARED_BY_ROW;
    }
    for (guint g = first; g < end; g++) {
        add_warmup_panel(plot, groups->pdata[g], false);
        if (shifts)
            add_warmup_panel(plot, groups->pdata[g], true);
    }
    return plot;
}

/* The cell whose race against the baseline is marked. */
static const CellSummary *challenger_of(const GroupSummary *group) {
    const CellSummary *jit = summary_find_ok(group, JIT_VARIANT);
    const CellSummary *cell =
        jit != NULL && jit != group->baseline ? jit : summary_fastest(group, group->baseline);
    return cell != NULL && cell->verdict != VERDICT_NONE ? cell : NULL;
}

static char *race_title(const GroupSummary *group, const CellSummary *challenger) {
    g_autofree char *name = title_name(group);
    const char *variant = challenger->cell->variant;
    if (!isnan(challenger->break_even_calls))
        return g_strdup_printf("%s: %s ahead from call %s", name, variant,
                               format_about(challenger->break_even_calls).text);
    return g_strdup_printf("%s: %s %s", name, variant,
                           challenger->verdict == VERDICT_SLOWER ? "never gets ahead"
                                                                 : "has no clear lead");
}

static void add_total_time_panel(Plot *plot, const GroupSummary *group) {
    const CellSummary *challenger = challenger_of(group);
    const CellSummary *rival = summary_fastest(group, challenger);
    g_autofree char *title = race_title(group, challenger);
    Panel *panel = plot_add_panel(plot, title);
    /* Far enough for the lines to have parted and straightened. */
    const double settled_calls =
        20 * challenger->time_to_peak_ns.value / group->baseline->steady_ns.value;
    const double most_calls = fmax(fmax(100, settled_calls), 20 * challenger->break_even_calls);
    for (guint i = 0; i < group->cells->len; i++) {
        const CellSummary *cell = group->cells->pdata[i];
        if (cell != group->baseline && cell != challenger && cell != rival)
            continue;
        Series *curve = panel_add_series(panel, cell->cell->variant, STYLE_LINE);
        for (int step = 0; step <= TOTAL_TIME_POINTS; step++) {
            const double calls = round(pow(most_calls, (double)step / TOTAL_TIME_POINTS));
            series_add(curve, calls, total_time_ns(cell, calls));
        }
    }
    series_add(panel_add_series(panel, "break-even", STYLE_MARK_RING), challenger->break_even_calls,
               total_time_ns(challenger, challenger->break_even_calls));
}

Plot *plot_total_time(const WorkloadSummary *workload) {
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    for (guint g = 0; g < workload->groups->len; g++)
        if (challenger_of(workload->groups->pdata[g]) != NULL)
            g_ptr_array_add(all, workload->groups->pdata[g]);
    if (all->len == 0)
        return NULL;
    g_autoptr(GPtrArray) groups = pick_cases(all);
    g_autofree char *subtitle = g_strdup_printf(
        "Launch, warm-up and calls together; lower is faster. The race is against %s, "
        "beside the fastest other variant.",
        workload->workload->baseline);
    Plot *plot =
        plot_for_workload(workload, "total time against calls", subtitle, groups->len, all->len);
    axis_set(&plot->x, "calls made (log scale)", UNIT_NUMBER, SCALE_LOG);
    axis_set(&plot->y, "time since launch (log scale)", UNIT_NS, SCALE_LOG);
    plot->columns = 2;
    for (guint g = 0; g < groups->len; g++)
        add_total_time_panel(plot, groups->pdata[g]);
    return plot;
}
