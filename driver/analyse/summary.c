#include "driver/analyse/summary.h"

#include "driver/analyse/break_even.h"
#include "driver/support/parallel.h"

typedef double (*ProcessFigure)(const ProcessSummary *process);

static double steady_of(const ProcessSummary *each) {
    return each->main.steady_ns;
}

static double shifted_of(const ProcessSummary *each) {
    return each->shifted.steady_ns;
}

static double setup_of(const ProcessSummary *each) {
    return (double)each->process->setup_ns;
}

static double time_to_peak_of(const ProcessSummary *each) {
    return each->main.peak_at_ns;
}

static double recovery_of(const ProcessSummary *each) {
    return each->recovery_ns;
}

static double watched_of(const ProcessSummary *each) {
    return phase_duration_ns(&each->process->main);
}

static double cpu_of(const ProcessSummary *each) {
    return (double)each->process->cpu_ns;
}

static double rss_of(const ProcessSummary *each) {
    return (double)each->process->peak_rss_kb;
}

static const ProcessSummary *process_at(const CellSummary *cell, guint index) {
    return &g_array_index(cell->processes, ProcessSummary, index);
}

static double *collect(const CellSummary *cell, ProcessFigure figure) {
    double *values = g_new(double, cell->processes->len);
    for (guint i = 0; i < cell->processes->len; i++)
        values[i] = figure(process_at(cell, i));
    return values;
}

static double median_over(const CellSummary *cell, ProcessFigure figure) {
    g_autofree double *values = collect(cell, figure);
    return median_of(values, cell->processes->len);
}

static Estimate estimate_over(const CellSummary *cell, ProcessFigure figure) {
    g_autofree double *values = collect(cell, figure);
    return estimate_typical(values, cell->processes->len);
}

static CellSummary *summarise_cell(const Group *group, const Cell *cell) {
    CellSummary *summary = g_new(CellSummary, 1);
    *summary = (CellSummary){
        .group = group,
        .cell = cell,
        .processes = g_array_new(FALSE, FALSE, sizeof(ProcessSummary)),
        .speedup = NO_ESTIMATE,
        .break_even_calls = NAN,
    };
    for (guint i = 0; i < cell->processes->len; i++) {
        const Process *process = cell->processes->pdata[i];
        ProcessSummary each = {process, phase_peak(&process->main), phase_peak(&process->shifted),
                               NAN};
        if (process->shifted.batches->len > 0)
            each.recovery_ns =
                each.shifted.peak_at_ns -
                (double)g_array_index(process->shifted.batches, Batch, 0).start_at_ns;
        g_array_append_val(summary->processes, each);
    }
    summary->startup_ns =
        estimate_typical((const double *)cell->startup_ns->data, cell->startup_ns->len);
    summary->steady_ns = estimate_over(summary, steady_of);
    summary->shifted_ns = estimate_over(summary, shifted_of);
    summary->setup_ns = median_over(summary, setup_of);
    summary->time_to_peak_ns = median_over(summary, time_to_peak_of);
    summary->recovery_ns = median_over(summary, recovery_of);
    summary->watched_ns = median_over(summary, watched_of);
    summary->cpu_ns = median_over(summary, cpu_of);
    summary->peak_rss_kb = median_over(summary, rss_of);
    return summary;
}

bool summary_is_ok(const CellSummary *cell) {
    return cell != NULL && cell->cell->status == CELL_OK;
}

bool summary_is_baseline(const CellSummary *cell) {
    return g_strcmp0(cell->cell->variant, cell->group->workload->baseline) == 0;
}

bool summary_any_cell(const WorkloadSummary *workload, bool (*test)(const CellSummary *cell)) {
    for (guint g = 0; g < workload->groups->len; g++) {
        const GPtrArray *cells = ((GroupSummary *)workload->groups->pdata[g])->cells;
        for (guint i = 0; i < cells->len; i++)
            if (test(cells->pdata[i]))
                return true;
    }
    return false;
}

static bool has_shift(const CellSummary *cell) {
    return !isnan(cell->recovery_ns);
}

bool summary_has_shift(const WorkloadSummary *workload) {
    return summary_any_cell(workload, has_shift);
}

Estimate summary_speedup(const CellSummary *reference, const CellSummary *cell) {
    if (!summary_is_ok(reference) || !summary_is_ok(cell))
        return NO_ESTIMATE;
    if (reference->group != cell->group)
        return estimate_ratio(reference->steady_ns, cell->steady_ns);

    g_autofree double *times = collect(cell, steady_of);
    g_autofree double *partners = g_new(double, cell->processes->len);
    guint next = 0;
    for (guint i = 0; i < cell->processes->len; i++) {
        const int round = process_at(cell, i)->process->round;
        partners[i] = NAN;
        for (; next < reference->processes->len; next++) {
            const ProcessSummary *partner = process_at(reference, next);
            if (partner->process->round > round)
                break;
            if (partner->process->round == round)
                partners[i] = steady_of(partner);
        }
    }
    return estimate_paired_ratio(partners, times, cell->processes->len);
}

const CellSummary *summary_find_cell(const GroupSummary *group, const char *variant) {
    for (guint i = 0; i < group->cells->len; i++) {
        const CellSummary *cell = group->cells->pdata[i];
        if (g_strcmp0(cell->cell->variant, variant) == 0)
            return cell;
    }
    return NULL;
}

const CellSummary *summary_find_ok(const GroupSummary *group, const char *variant) {
    const CellSummary *cell = summary_find_cell(group, variant);
    return summary_is_ok(cell) ? cell : NULL;
}

const CellSummary *summary_fastest(const GroupSummary *group, const CellSummary *except) {
    const CellSummary *fastest = NULL;
    for (guint i = 0; i < group->cells->len; i++) {
        const CellSummary *cell = group->cells->pdata[i];
        if (cell != except && summary_is_ok(cell) &&
            (fastest == NULL || cell->steady_ns.value < fastest->steady_ns.value))
            fastest = cell;
    }
    return fastest;
}

const Process *summary_typical_process(const CellSummary *cell) {
    const Process *typical = NULL;
    double least_ns = INFINITY;
    for (guint i = 0; i < cell->processes->len; i++) {
        const double off_ns = fabs(time_to_peak_of(process_at(cell, i)) - cell->time_to_peak_ns);
        if (off_ns < least_ns) {
            least_ns = off_ns;
            typical = process_at(cell, i)->process;
        }
    }
    return typical;
}

static void free_cell(void *data) {
    CellSummary *cell = data;
    g_array_unref(cell->processes);
    g_free(cell);
}

static void free_group(void *data) {
    GroupSummary *group = data;
    g_ptr_array_unref(group->cells);
    g_free(group);
}

static void free_workload(void *data) {
    WorkloadSummary *workload = data;
    g_ptr_array_unref(workload->groups);
    g_free(workload);
}

static GroupSummary *summarise_group(const Group *group) {
    GroupSummary *summary = g_new(GroupSummary, 1);
    *summary = (GroupSummary){group, g_ptr_array_new_with_free_func(free_cell), NULL};
    for (guint i = 0; i < group->cells->len; i++)
        g_ptr_array_add(summary->cells, summarise_cell(group, group->cells->pdata[i]));

    summary->baseline = summary_find_cell(summary, group->workload->baseline);
    for (guint i = 0; i < summary->cells->len; i++) {
        CellSummary *cell = summary->cells->pdata[i];
        cell->speedup = summary_speedup(summary->baseline, cell);
        cell->verdict = verdict_of(cell->speedup);
        if (cell == summary->baseline && !isnan(cell->speedup.value)) {
            cell->speedup = (Estimate){1, 1, 1};
            cell->verdict = VERDICT_SAME;
        }
        if (cell->verdict == VERDICT_FASTER)
            cell->break_even_calls = break_even_calls(summary->baseline, cell);
    }
    return summary;
}

Summary *summary_new(const Run *run) {
    Summary *summary = g_new(Summary, 1);
    *summary = (Summary){run, g_ptr_array_new_with_free_func(free_workload),
                         g_ptr_array_new_with_free_func(free_group), g_ptr_array_new()};
    WorkloadSummary *workload = NULL;
    for (guint i = 0; i < run->groups->len; i++) {
        GroupSummary *group = summarise_group(run->groups->pdata[i]);
        if (workload == NULL || workload->workload != group->group->workload) {
            workload = g_new(WorkloadSummary, 1);
            *workload = (WorkloadSummary){group->group->workload, g_ptr_array_new()};
            g_ptr_array_add(summary->workloads, workload);
        }
        g_ptr_array_add(workload->groups, group);
        g_ptr_array_add(summary->groups, group);
        g_ptr_array_extend(summary->cells, group->cells, NULL, NULL);
    }
    return summary;
}

static void classify_cell(guint index, void *cells, GError **error G_GNUC_UNUSED) {
    CellSummary *cell = ((GPtrArray *)cells)->pdata[index];
    g_autofree WarmupClass *classes = g_new(WarmupClass, cell->processes->len);
    for (guint i = 0; i < cell->processes->len; i++)
        classes[i] = phase_class(&process_at(cell, i)->process->main, process_at(cell, i)->main);
    cell->warmup_class = warmup_combine(classes, cell->processes->len);
}

void summary_classify(Summary *summary) {
    parallel_for(summary->cells->len, classify_cell, summary->cells, NULL);
}

void summary_free(Summary *summary) {
    g_ptr_array_unref(summary->cells);
    g_ptr_array_unref(summary->groups);
    g_ptr_array_unref(summary->workloads);
    g_free(summary);
}
