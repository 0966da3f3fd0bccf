#include "driver/bench/blocks.h"

#include "driver/bench/data_files.h"
#include "driver/build/shortage.h"
#include "driver/machine/machine.h"
#include "driver/store/store.h"

#include <stdio.h>

/* A group to measure, and the run that it belongs to. */
typedef struct {
    const Track *track;
    const Task *task;
    bool is_twin; /* of the one before it */
} Entry;

static const Workspace *workspace_of(const Task *task) {
    return ((const Program *)task->programs->pdata[0])->workspace;
}

typedef struct {
    const Contest *contest;
    const Effort *effort;
    const Progress *progress;
} Check;

static void run_check(void *data) {
    const Check *check = data;
    contest_prepare(check->contest, check->effort, check->progress);
}

/* The check's processes are not stored, so it is those that show which files are read. */
static void check_and_observe(const Plan *plan, const Task *task, Check check) {
    g_autoptr(Observation) observation = observe(run_check, &check, workspace_of(task)->path);
    data_files_add(plan->data_files, task->workload, observation);
}

char *task_find_shortage(const Task *task, const Group *group) {
    char *cause = NULL;
    for (guint i = 0; i < group->cells->len && !cause; i++) {
        const Cell *cell = group->cells->pdata[i];
        if (cell_failed(cell) && cell->status != CELL_BUILD_FAILED)
            cause = shortage_in_workload(workspace_of(task), task->workload, cell->message);
    }
    return cause;
}

/* Whether what was just measured may be stored as the workload's. */
static bool admit(const Entry *entry, const Group *group, GError **error) {
    const Plan *plan = entry->track->plan;
    const Workload *workload = entry->task->workload;
    g_autofree char *shortage = task_find_shortage(entry->task, group);
    if (shortage)
        return fail(error, STATUS_FAILED, "%s; " HOW_TO_RESUME, shortage);
    g_autofree char *changed = data_files_changed(plan->data_files, workload);
    if (changed)
        return fail(error, STATUS_FAILED,
                    "%s, which workload \"%s\" reads, has changed during the run; put it back and "
                    "give the same command with --resume, or start a new run",
                    changed, workload->name);
    return true;
}

static bool store(const Entry *entry, const Group *group, GError **error) {
    const char *results = entry->track->place->results;
    g_autoptr(GError) cause = NULL;
    return (store_save_inputs(entry->track->plan->data_files, results, &cause) &&
            store_save_group(group, entry->task->index, results, &cause)) ||
           fail(error, STATUS_FAILED, "%s; " HOW_TO_RESUME, cause->message);
}

static int count_cells(const GArray *block) {
    int cells = 0;
    for (guint i = 0; i < block->len; i++)
        cells += (int)g_array_index(block, Entry, i).task->variants->len;
    return cells;
}

static bool measure_block(const GArray *block, double timeout_s, Budget *budget, Progress *progress,
                          GError **error) {
    const Entry *entries = (const Entry *)block->data;
    Effort effort = effort_begin(budget, entries->task->workload, count_cells(block));
    g_autoptr(GArray) contests = g_array_new(false, false, sizeof(Contest));
    g_array_set_clear_func(contests, (GDestroyNotify)contest_clear);
    for (guint i = 0; i < block->len; i++) {
        Contest contest = task_begin(entries[i].task, timeout_s);
        check_and_observe(entries[i].track->plan, entries[i].task,
                          (Check){&contest, &effort, progress});
        contest_survey(&contest, &effort);
        if (entries[i].is_twin)
            contest_pair(&contest, &g_array_index(contests, Contest, i - 1));
        g_array_append_val(contests, contest);
    }
    rounds_measure(contests, &effort, progress);
    for (guint i = 0; i < block->len; i++)
        contest_stop_servers(&g_array_index(contests, Contest, i));
    effort_end(&effort, budget);
    for (guint i = 0; i < block->len; i++)
        if (!admit(&entries[i], g_array_index(contests, Contest, i).group, error))
            return false;
    for (guint i = 0; i < block->len; i++) {
        const Group *group = g_array_index(contests, Contest, i).group;
        if (!store(&entries[i], group, error))
            return false;
        progress_finish(progress, group);
    }
    return true;
}

static char *task_key(const Task *task) {
    return g_strjoin("\n", task->workload->name, task->kernel, task->size, NULL);
}

static bool is_stored(const Track *track, const Task *task) {
    return store_has_group(task->index, track->place->results);
}

/* Twins are measured together or not at all. `unmatched` maps keys to the tasks of `against`, and
 * loses those that are twins. */
static void add_unfinished(GArray *block, const Track *track, const Task *task,
                           const Track *against, GHashTable *unmatched) {
    g_autofree char *key = task_key(task);
    const Task *twin = against ? g_hash_table_lookup(unmatched, key) : NULL;
    g_hash_table_remove(unmatched, key);
    if (is_stored(track, task) && (!twin || is_stored(against, twin)))
        return;
    const Entry entries[] = {{track, task, false}, {against, twin, true}};
    g_array_append_vals(block, entries, twin ? 2 : 1);
}

static GArray *add_block(GPtrArray *blocks) {
    GArray *block = g_array_new(false, false, sizeof(Entry));
    g_ptr_array_add(blocks, block);
    return block;
}

/* Arrays of Entry, some of them empty. The groups that only the revision has come last. */
static GPtrArray *unfinished_blocks(const Track *track, const Track *against) {
    GPtrArray *blocks = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(GHashTable) unmatched = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; against && i < against->plan->tasks->len; i++)
        g_hash_table_insert(unmatched, task_key(against->plan->tasks->pdata[i]),
                            against->plan->tasks->pdata[i]);
    for (guint b = 0; b < track->plan->blocks->len; b++) {
        const GPtrArray *tasks = track->plan->blocks->pdata[b];
        GArray *block = add_block(blocks);
        for (guint i = 0; i < tasks->len; i++)
            add_unfinished(block, track, tasks->pdata[i], against, unmatched);
    }
    for (guint b = 0; against && b < against->plan->blocks->len; b++) {
        const GPtrArray *tasks = against->plan->blocks->pdata[b];
        GArray *block = add_block(blocks);
        for (guint i = 0; i < tasks->len; i++) {
            const Entry entry = {against, tasks->pdata[i], false};
            g_autofree char *key = task_key(entry.task);
            if (g_hash_table_contains(unmatched, key) && !is_stored(against, entry.task))
                g_array_append_val(block, entry);
        }
    }
    return blocks;
}

bool blocks_measure(const Track *track, const Track *against, const BenchSettings *settings,
                    GError **error) {
    g_autoptr(GPtrArray) blocks = unfinished_blocks(track, against);
    int cells = 0, groups = 0;
    for (guint i = 0; i < blocks->len; i++) {
        cells += count_cells(blocks->pdata[i]);
        groups += (int)((GArray *)blocks->pdata[i])->len;
    }
    const int kept = tasks_cell_count(track->plan->tasks) +
                     (against ? tasks_cell_count(against->plan->tasks) : 0) - cells;
    if (kept > 0)
        fprintf(stderr, "Resuming %s: %d cells are kept, %d to go\n", track->place->name, kept,
                cells);
    machine_stay_on_one_kind();
    Budget budget =
        budget_new(settings->quick, settings->processes, settings->min_time_s, groups, cells);
    g_autoptr(Progress) progress = progress_new(cells);
    for (guint i = 0; i < blocks->len; i++) {
        const GArray *block = blocks->pdata[i];
        if (block->len > 0 && !measure_block(block, settings->timeout_s, &budget, progress, error))
            return false;
    }
    return true;
}
