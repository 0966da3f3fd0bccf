#include "driver/analyse/summary.h"

#include "driver/analyse/break_even.h"
#include "driver/support/parallel.h"

typedef double (*ProcessFigure)(const ProcessSummary *process);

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

static WarmupClass class_of(const CellSummary *cell) {
    if (!cell_has_settled(cell->cell))
        return WARMUP_NO_STEADY_STATE;
    g_autofree WarmupClass *classes = g_new(WarmupClass, cell->processes->len);
    for (guint i = 0; i < cell->processes->len; i++)
        classes[i] = phase_class(&process_at(cell, i)->process->main, process_at(cell, i)->main);
    return warmup_combine(classes, cell->processes->len);
}

static CellSummary *summarise_cell(const Group *group, const Cell *cell) {
    CellSummary *summary = g_new(CellSummary, 1);
    *summary = (CellSummary){
        .group = group,
        .cell = cell,
        .processes = g_array_new(FALSE, FALSE, sizeof(ProcessSummary)),
        .settled = true,
        .setup_ns = NAN,
        .time_to_peak_ns = NO_ESTIMATE,
        .recovery_ns = NAN,
        .watched_ns = NAN,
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
    summary->cpu_ns = median_over(summary, cpu_of);
    summary->peak_rss_kb = median_over(summary, rss_of);
    if (group->workload->is_program) /* it has no phases, only a time from launch to exit */
        return summary;
    summary->warmup_class = class_of(summary);
    summary->settled = summary->warmup_class != WARMUP_NO_STEADY_STATE;
    summary->setup_ns = median_over(summary, setup_of);
    g_autofree double *peaks_ns = collect(summary, time_to_peak_of);
    summary->time_to_peak_ns = estimate_median(peaks_ns, cell->processes->len);
    summary->recovery_ns = median_over(summary, recovery_of);
    summary->watched_ns = median_over(summary, watched_of);
    return summary;
}

Estimate summary_steady(const CellSummary *cell) {
    return cell->steady_ns;
}

Estimate summary_startup(const CellSummary *cell) {
    return cell->startup_ns;
}

bool summary_is_ok(const CellSummary *cell) {
    return cell != NULL && cell->cell->status == CELL_OK;
}

bool summary_is_steady(const CellSummary *cell) {
    return summary_is_ok(cell) && cell->settled;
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
    if (!summary_is_steady(reference) || !summary_is_steady(cell))
        return NO_ESTIMATE;
    if (reference == cell)
        return cell->steady_ns.value > 0 ? (Estimate){1, 1, 1} : NO_ESTIMATE;
    return reference->group == cell->group ? level_speedup(&reference->main, &cell->main)
                                           : estimate_ratio(reference->steady_ns, cell->steady_ns);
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
        if (cell != except && summary_is_steady(cell) &&
            (fastest == NULL || cell->steady_ns.value < fastest->steady_ns.value))
            fastest = cell;
    }
    return fastest;
}

const Process *summary_typical_process(const CellSummary *cell) {
    const Process *typical = cell->processes->len > 0 ? process_at(cell, 0)->process : NULL;
    double least_ns = INFINITY;
    for (guint i = 0; i < cell->processes->len; i++) {
        const double off_ns =
            fabs(time_to_peak_of(process_at(cell, i)) - cell->time_to_peak_ns.value);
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
    level_clear(&cell->main);
    level_clear(&cell->shifted);
    g_free(cell);
}

void summary_free_group(void *data) {
    GroupSummary *group = data;
    g_ptr_array_unref(group->cells);
    g_free(group);
}

static void free_workload(void *data) {
    WorkloadSummary *workload = data;
    g_ptr_array_unref(workload->groups);
    g_free(workload);
}

static void summarise_cells(guint index, void *groups, GError **error G_GNUC_UNUSED) {
    GroupSummary *summary = ((GPtrArray *)groups)->pdata[index];
    const Group *group = summary->group;
    for (guint i = 0; i < group->cells->len; i++)
        g_ptr_array_add(summary->cells, summarise_cell(group, group->cells->pdata[i]));
    summary->baseline = summary_find_cell(summary, group->workload->baseline);
}

/* `cells` were measured in the same rounds. */
static void estimate_block(const GPtrArray *cells) {
    size_t rounds = 0;
    for (guint i = 0; i < cells->len; i++) {
        const CellSummary *cell = cells->pdata[i];
        for (guint p = 0; p < cell->processes->len; p++)
            rounds = MAX(rounds, (size_t)process_at(cell, p)->process->round + 1);
    }
    g_autofree Level **main = g_new(Level *, cells->len);
    g_autofree Level **shifted = g_new(Level *, cells->len);
    for (guint i = 0; i < cells->len; i++) {
        CellSummary *cell = cells->pdata[i];
        cell->main = level_new(rounds);
        cell->shifted = level_new(rounds);
        for (guint p = 0; p < cell->processes->len; p++) {
            const ProcessSummary *each = process_at(cell, p);
            if (each->process->main.settled || !cell->settled)
                cell->main.times_ns[each->process->round] = each->main.steady_ns;
            cell->shifted.times_ns[each->process->round] = each->shifted.steady_ns;
        }
        main[i] = &cell->main;
        shifted[i] = &cell->shifted;
    }
    levels_estimate(main, cells->len);
    levels_estimate(shifted, cells->len);
    for (guint i = 0; i < cells->len; i++) {
        CellSummary *cell = cells->pdata[i];
        cell->steady_ns = cell->main.typical;
        cell->shifted_ns = cell->shifted.typical;
    }
}

/* A block is a group, or in a workload with claims all the groups of one size. */
static void estimate_blocks(const WorkloadSummary *workload) {
    g_autoptr(GHashTable) blocks =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < workload->groups->len; i++) {
        const GroupSummary *group = workload->groups->pdata[i];
        g_autofree char *key =
            workload->workload->claims ? g_strdup(group->group->size) : group_name(group->group);
        if (!g_hash_table_contains(blocks, key))
            g_hash_table_insert(blocks, g_strdup(key), g_ptr_array_new());
        g_ptr_array_extend(g_hash_table_lookup(blocks, key), group->cells, NULL, NULL);
    }
    g_autoptr(GList) all = g_hash_table_get_values(blocks);
    for (const GList *block = all; block; block = block->next)
        estimate_block(block->data);
}

static bool is_ahead_of_time(const Run *run, const Cell *cell) {
    const RunVariant *variant = run_find_variant(run, cell->variant);
    return variant != NULL && variant->family != NULL &&
           g_strv_contains((const char *[]){"aot", "pgo", NULL}, variant->family);
}

void summary_compare_with_best_aot(GroupSummary *group) {
    for (guint i = 0; i < group->cells->len; i++) {
        const CellSummary *cell = group->cells->pdata[i];
        if (cell->ahead_of_time && summary_is_steady(cell) &&
            (group->best_aot == NULL || cell->steady_ns.value < group->best_aot->steady_ns.value))
            group->best_aot = cell;
    }
    for (guint i = 0; i < group->cells->len; i++) {
        CellSummary *cell = group->cells->pdata[i];
        cell->best_aot_speedup = summary_speedup(group->best_aot, cell);
    }
}

static void compare_cells(guint index, void *data, GError **error G_GNUC_UNUSED) {
    const Summary *summary = data;
    GroupSummary *group = summary->groups->pdata[index];
    for (guint i = 0; i < group->cells->len; i++) {
        CellSummary *cell = group->cells->pdata[i];
        cell->speedup = summary_speedup(group->baseline, cell);
        cell->verdict = verdict_of(cell->speedup);
        cell->ahead_of_time = is_ahead_of_time(summary->run, cell->cell);
        if (cell->verdict == VERDICT_FASTER && !group->group->workload->is_program)
            cell->break_even_calls = break_even_calls(group->baseline, cell);
    }
    summary_compare_with_best_aot(group);
}

Summary *summary_new(const Run *run) {
    Summary *summary = g_new(Summary, 1);
    *summary = (Summary){run, g_ptr_array_new_with_free_func(free_workload),
                         g_ptr_array_new_with_free_func(summary_free_group), g_ptr_array_new()};
    WorkloadSummary *workload = NULL;
    for (guint i = 0; i < run->groups->len; i++) {
        GroupSummary *group = g_new(GroupSummary, 1);
        *group = (GroupSummary){.group = run->groups->pdata[i],
                                .cells = g_ptr_array_new_with_free_func(free_cell)};
        if (workload == NULL || workload->workload != group->group->workload) {
            workload = g_new(WorkloadSummary, 1);
            *workload = (WorkloadSummary){group->group->workload, g_ptr_array_new()};
            g_ptr_array_add(summary->workloads, workload);
        }
        g_ptr_array_add(workload->groups, group);
        g_ptr_array_add(summary->groups, group);
    }
    parallel_for(summary->groups->len, summarise_cells, summary->groups, NULL);
    for (guint i = 0; i < summary->workloads->len; i++)
        estimate_blocks(summary->workloads->pdata[i]);
    parallel_for(summary->groups->len, compare_cells, summary, NULL);
    for (guint i = 0; i < summary->groups->len; i++)
        g_ptr_array_extend(summary->cells, ((GroupSummary *)summary->groups->pdata[i])->cells, NULL,
                           NULL);
    return summary;
}

void summary_free(Summary *summary) {
    g_ptr_array_unref(summary->cells);
    g_ptr_array_unref(summary->groups);
    g_ptr_array_unref(summary->workloads);
    g_free(summary);
}
