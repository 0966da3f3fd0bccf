#include "driver/explain/race.h"

#include "driver/analyse/phase.h"
#include "driver/bench/plan.h"

/* Each layout in memory twice, so that what the layouts do is not taken for noise. */
enum { ROUNDS = 2 * LAYOUTS };

/* If running each cell once takes longer, each layout comes only once. */
enum { LONG_ROUND_NS = 700000000 };

Group *race_run(const Case *subject, const GPtrArray *programs) {
    const Task task = {.workload = subject->workload,
                       .record = subject->record,
                       .kernel = subject->kernel,
                       .size = subject->size,
                       .programs = (GPtrArray *)programs};
    const int cells = (int)programs->len;
    /* As one of many groups, it gets the shortest survey. */
    const Budget budget = budget_new(true, ROUNDS, 0, MAX_CELLS, cells);
    Effort effort = effort_begin(&budget, subject->workload, cells);
    effort.startup_rounds = 0;
    g_autoptr(Progress) progress = progress_new(cells);
    Contest contest = task_begin(&task, subject->timeout_s);
    contest_prepare(&contest, &effort, progress);
    if (monotonic_ns() - effort.start_ns > LONG_ROUND_NS)
        effort.least_rounds = effort.most_rounds = LAYOUTS;
    contest_survey(&contest, &effort);
    g_autoptr(GArray) contests = g_array_new(false, false, sizeof(Contest));
    g_array_append_val(contests, contest);
    rounds_measure(contests, &effort, progress);
    contest_stop_servers(&contest);
    g_array_unref(contest.trials);
    return contest.group;
}

/* All cells together, as `bench` has them, so that each speed-up is the quotient of two times. */
static GArray *levels_of(const Group *group) {
    GArray *levels = g_array_sized_new(false, false, sizeof(Level), group->cells->len);
    g_array_set_clear_func(levels, (GDestroyNotify)level_clear);
    g_autoptr(GPtrArray) pointers = g_ptr_array_new();
    for (guint c = 0; c < group->cells->len; c++) {
        const Cell *cell = group->cells->pdata[c];
        const Level level = level_new(ROUNDS);
        for (guint i = 0; cell->status == CELL_OK && i < cell->processes->len; i++) {
            const Process *process = cell->processes->pdata[i];
            level.times_ns[process->round] = phase_steady_ns(&process->main);
        }
        g_array_append_val(levels, level);
        g_ptr_array_add(pointers, &g_array_index(levels, Level, c));
    }
    levels_estimate((Level **)pointers->pdata, pointers->len);
    return levels;
}

Estimate race_speedup(const Group *group, guint index, guint reference) {
    g_autoptr(GArray) levels = levels_of(group);
    return level_speedup(&g_array_index(levels, Level, reference),
                         &g_array_index(levels, Level, index));
}

double race_time_ns(const Group *group, guint index) {
    g_autoptr(GArray) levels = levels_of(group);
    return g_array_index(levels, Level, index).typical.value;
}
