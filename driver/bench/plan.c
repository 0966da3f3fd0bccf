#include "driver/bench/plan.h"

#include "driver/bench/validate.h"
#include "driver/support/number.h"
#include "driver/support/private.h"
#include "driver/support/strings.h"
#include "driver/workload/package.h"
#include "driver/workload/revision.h"
#include "driver/workload/sources.h"

#include <stdio.h>
#include <string.h>

#define USUAL_BASELINE "aot"

/* What is left of a Selection once it is parsed, and the counts that run across workloads. */
typedef struct {
    GRegex *filter; /* NULL for all */
    int shard, shard_count;
    int blocks_seen, cells;
} Picker;

static bool add_listed(GPtrArray *variants, const char *list, const char *option, GError **error) {
    if (!list)
        return true;
    g_auto(GStrv) names = strings_split(list, LIST_SEPARATORS);
    if (!*names)
        return fail(error, STATUS_USAGE, "%s needs a variant's name", option);
    return variants_add(variants, (const char *const *)names, error);
}

/* An item of --also-for is a workload, which takes those of --also, or WORKLOAD=VARIANT. */
static bool add_also(GPtrArray *variants, const Workload *workload, const Selection *selection,
                     GError **error) {
    if (!selection->also_for)
        return add_listed(variants, selection->also, "--also", error);
    g_auto(GStrv) items = strings_split(selection->also_for, ",");
    for (char **item = items; *item; item++) {
        g_auto(GStrv) parts = g_strsplit(*item, "=", 2);
        if (g_str_equal(parts[0], workload->name) &&
            !add_listed(variants, parts[1] ? parts[1] : selection->also,
                        parts[1] ? "--also-for" : "--also", error))
            return false;
    }
    return true;
}

static gboolean has_name(const void *workload, const void *name) {
    return g_str_equal(((const Workload *)workload)->name, name);
}

static bool check_also_for(const Plan *plan, const Selection *selection, GError **error) {
    g_auto(GStrv) names = strings_split(selection->also_for ? selection->also_for : "", ",");
    for (char **name = names; *name; name++) {
        (*name)[strcspn(*name, "=")] = '\0';
        if (!g_ptr_array_find_with_equal_func(plan->workloads, *name, has_name, NULL))
            return fail(error, STATUS_USAGE, "--also-for: this run has no workload \"%s\"", *name);
    }
    return true;
}

static bool choose_variants(const Workload *workload, const Selection *selection,
                            GPtrArray *variants, GError **error) {
    /* A workload's own list must be valid even when it is not used. */
    g_autoptr(GPtrArray) unused = variants_new();
    if (!variants_add(selection->variants ? unused : variants, strings_view(workload->variants),
                      error)) {
        g_prefix_error(error, "%s:%d: ", workload->ini_path, workload->variants_line);
        return false;
    }
    if (!add_listed(variants, selection->variants, "--variants", error) ||
        !add_also(variants, workload, selection, error))
        return false;
    if (selection->baseline && selection->variants && !variants_find(variants, selection->baseline))
        return fail(error, STATUS_USAGE, "the baseline \"%s\" is not among --variants",
                    selection->baseline);
    return !selection->baseline ||
           variants_add(variants, (const char *[]){selection->baseline, NULL}, error);
}

static const char *choose_baseline(const GPtrArray *variants, const Selection *selection) {
    const char *wanted = selection->baseline   ? selection->baseline
                         : selection->variants ? ""
                                               : USUAL_BASELINE;
    const Variant *found = variants_find(variants, wanted);
    return (found ? found : (const Variant *)variants->pdata[0])->name;
}

RunWorkload *plan_record_workload(Run *run, const Workload *workload, const char *baseline) {
    RunWorkload *record = run_add_workload(run, workload->name);
    record->summary = g_strdup(workload->summary);
    record->location =
        workload->bundled ? g_strdup(workload->name) : private_location(workload->directory);
    record->hash = sources_hash(workload);
    record->baseline = g_strdup(baseline);
    record->has_cases = workload->has_cases;
    record->is_program = workload_is_program(workload);
    record->typed = private_abbreviate(workload->project.typed);
    if (workload->project.package)
        record->package = package_with_version(workload->project.package);
    record->tuned = workload->tuned;
    record->tolerance = workload->tolerance;
    record->claims = private_abbreviate(workload->claims);
    sources_add_notes(workload, record->notes);
    return record;
}

static bool passes_filter(const Picker *picker, const Task *task) {
    g_autofree char *name = g_strjoin("/", task->workload->name, task->kernel, task->size, NULL);
    g_autofree char *size = private_abbreviate(task->size);
    g_autofree char *shown = g_strjoin("/", task->workload->name, task->kernel, size, NULL);
    return !picker->filter || g_regex_match(picker->filter, name, 0, NULL) ||
           g_regex_match(picker->filter, shown, 0, NULL);
}

/* Blocks are dealt to the shards in turn. NULL for one of another shard. */
static GPtrArray *open_block(Plan *plan, Picker *picker) {
    if (picker->blocks_seen++ % picker->shard_count != picker->shard - 1)
        return NULL;
    GPtrArray *block = g_ptr_array_new();
    g_ptr_array_add(plan->blocks, block);
    return block;
}

/* Claims compare kernel with kernel, so a workload with claims has a block for each size. Others
 * have one for each group, of which an interrupted run loses least. */
static bool add_tasks(Plan *plan, Task task, const char *baseline, Picker *picker, GError **error) {
    const Workload *workload = task.workload;
    g_autoptr(GHashTable) block_of_size = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < workload->kernels->len * workload->sizes->len; i++) {
        task.kernel = workload->kernels->pdata[i / workload->sizes->len];
        task.size = workload->sizes->pdata[i % workload->sizes->len];
        if (!passes_filter(picker, &task))
            continue;
        if (!workload->claims || !g_hash_table_contains(block_of_size, task.size))
            g_hash_table_insert(block_of_size, (char *)task.size, open_block(plan, picker));
        GPtrArray *block = g_hash_table_lookup(block_of_size, task.size);
        if (!block)
            continue;
        picker->cells += (int)task.variants->len;
        if (picker->cells > MAX_CELLS)
            return fail(error, STATUS_USAGE,
                        "%s: more than the limit of %d cells in a run; use --filter or --shard",
                        workload->ini_path, MAX_CELLS);
        if (!task.record)
            task.record = plan_record_workload(plan->run, workload, baseline);
        task.index = plan->run->planned_groups++;
        task.programs = g_ptr_array_new();
        Task *added = g_memdup2(&task, sizeof task);
        g_ptr_array_add(plan->tasks, added);
        g_ptr_array_add(block, added);
    }
    return true;
}

static bool parse_shard(const char *text, Picker *picker, GError **error) {
    g_auto(GStrv) parts = g_strsplit(text ? text : "1/1", "/", 2);
    bool valid = g_strv_length(parts) == 2 &&
                 number_parse_count(parts[1], MAX_CELLS, &picker->shard_count, NULL) &&
                 number_parse_count(parts[0], picker->shard_count, &picker->shard, NULL);
    return valid ||
           fail(error, STATUS_USAGE, "--shard takes I/N, with I from 1 to N, not \"%s\"", text);
}

static bool fill(Plan *plan, const Selection *selection, GError **error) {
    g_autoptr(GError) cause = NULL;
    g_autoptr(GRegex) filter =
        selection->filter ? g_regex_new(selection->filter, 0, 0, &cause) : NULL;
    if (cause)
        return fail(error, STATUS_USAGE, "--filter: %s", cause->message);
    g_autofree char *shown = private_abbreviate(selection->filter);
    json_object_update_new(plan->run->settings,
                           json_pack("{ss* ss*}", "filter", shown, "shard", selection->shard));
    Picker picker = {.filter = filter};
    if (!parse_shard(selection->shard, &picker, error) || !check_also_for(plan, selection, error))
        return false;
    for (guint i = 0; i < plan->workloads->len; i++) {
        GPtrArray *variants = variants_new();
        g_ptr_array_add(plan->variant_lists, variants);
        const Task task = {.workload = plan->workloads->pdata[i], .variants = variants};
        if (!choose_variants(task.workload, selection, variants, error) ||
            !claims_validate(task.workload, error) ||
            !add_tasks(plan, task, choose_baseline(variants, selection), &picker, error))
            return false;
    }
    if (picker.blocks_seen == 0)
        return fail(error, STATUS_USAGE,
                    "--filter matches no workload/kernel/size; `aotjit list` shows them");
    return plan->tasks->len > 0 ||
           fail(error, STATUS_USAGE, "shard %s is empty: the cells divide into at most %d",
                selection->shard, picker.blocks_seen);
}

static void task_free(void *task) {
    g_ptr_array_unref(((Task *)task)->programs);
    g_free(task);
}

Plan *plan_new(GPtrArray *workloads, const Selection *selection, GError **error) {
    g_autoptr(Plan) plan = g_new(Plan, 1);
    *plan =
        (Plan){.run = run_new(NULL),
               .tasks = g_ptr_array_new_with_free_func(task_free),
               .blocks = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
               .workloads = workloads,
               .variant_lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
               .builder = builder_new(),
               .data_files = json_object()};
    return fill(plan, selection, error) ? g_steal_pointer(&plan) : NULL;
}

Plan *plan_at_revision(const Plan *plan, const char *revision, const Selection *selection,
                       GError **error) {
    g_autoptr(GPtrArray) workloads = g_ptr_array_new_with_free_func((GDestroyNotify)workload_free);
    for (guint i = 0; i < plan->workloads->len; i++) {
        Workload *workload = revision_load(plan->workloads->pdata[i], revision, error);
        if (!workload)
            return NULL;
        g_ptr_array_add(workloads, workload);
    }
    Plan *old = plan_new(g_steal_pointer(&workloads), selection, error);
    if (!old)
        g_prefix_error(error, "--against \"%s\": ", revision);
    return old;
}

void plan_free(Plan *plan) {
    builder_free(plan->builder);
    json_decref(plan->data_files);
    g_ptr_array_unref(plan->blocks);
    g_ptr_array_unref(plan->tasks);
    g_ptr_array_unref(plan->variant_lists);
    g_ptr_array_unref(plan->workloads);
    run_free(plan->run);
    g_free(plan);
}

int tasks_cell_count(const GPtrArray *tasks) {
    int count = 0;
    for (guint i = 0; i < tasks->len; i++)
        count += (int)((Task *)tasks->pdata[i])->variants->len;
    return count;
}

static void record_variant(Run *run, const Program *program) {
    const Variant *variant = program->variant;
    g_autofree char *name = private_abbreviate(variant->name);
    if (run_find_variant(run, name))
        return;
    RunVariant *record = run_add_variant(run, name);
    record->family = g_strdup(variant->file->family);
    const char *suffix = variant->name + strlen(variant->file->name);
    record->summary = *suffix ? g_strdup_printf("%s, with %s", variant->file->summary, suffix + 1)
                              : g_strdup(variant->file->summary);
    g_autoptr(Launch) launch = launch_new(program, "KERNEL", "DIR", NULL, NULL);
    g_ptr_array_insert(launch->assignments, 0, g_strdup(program_setting(program, "DESCRIPTION")));
    g_autofree char *flags = g_strjoinv("; ", (char **)launch->assignments->pdata);
    record->flags = private_scrub(flags);
    record->version = private_scrub(program_setting(program, "VERSION"));
}

/* In the order of variant_files, and each file's variants as they first appear. */
static void record_variants(const Plan *plan) {
    for (guint file = 0; file < variant_files()->len; file++) {
        for (guint i = 0; i < plan->tasks->len; i++) {
            const GPtrArray *programs = ((Task *)plan->tasks->pdata[i])->programs;
            for (guint j = 0; j < programs->len; j++) {
                const Program *program = programs->pdata[j];
                if (program->variant->file == variant_files()->pdata[file])
                    record_variant(plan->run, program);
            }
        }
    }
}

bool plan_build(Plan *plan, double timeout_s, GError **error) {
    const guint workloads = plan->run->workloads->len;
    const int cells = tasks_cell_count(plan->tasks);
    fprintf(stderr, "Building %u workload%s for %d cell%s\n", workloads, workloads == 1 ? "" : "s",
            cells, cells == 1 ? "" : "s");
    for (guint i = 0; i < plan->tasks->len; i++) {
        const Task *task = plan->tasks->pdata[i];
        for (guint j = 0; j < task->variants->len; j++) {
            const Program *program = builder_request(plan->builder, task->workload,
                                                     task->variants->pdata[j], task->size, error);
            if (!program)
                return false;
            g_ptr_array_add(task->programs, (Program *)program);
        }
    }
    if (!builder_run(plan->builder, timeout_s, error))
        return false;
    record_variants(plan);
    return true;
}

char *plan_fingerprint(const Plan *plan) {
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    for (guint i = 0; i < plan->tasks->len; i++) {
        const Task *task = plan->tasks->pdata[i];
        const Workload *workload = task->workload;
        g_autoptr(GString) text = g_string_new(NULL);
        if (i == 0 || workload != ((Task *)plan->tasks->pdata[i - 1])->workload) {
            g_autofree char *train = g_strjoinv(" ", (char **)workload->train->pdata);
            g_string_printf(text, "%s %s %s %g %d %g\n", workload->name, train,
                            task->record->baseline, workload->tolerance, workload->processes,
                            workload->min_time_s);
            g_autofree char *outputs = g_strjoinv(" ", (char **)workload->project.outputs->pdata);
            if (workload_is_program(workload))
                g_string_append_printf(text, "%s %s %d\n", outputs,
                                       workload->project.input ? workload->project.input : "",
                                       workload->project.checks_output);
        }
        for (guint j = 0; j < task->programs->len; j++) {
            const Program *program = task->programs->pdata[j];
            g_string_append_printf(text, "%s %s %s %s\n", task->kernel, task->size,
                                   program->variant->name, program_setting(program, "OUT"));
        }
        g_checksum_update(hash, (const guchar *)text->str, -1);
    }
    return g_strndup(g_checksum_get_string(hash), 16);
}

Contest task_begin(const Task *task, double timeout_s) {
    Contest contest = {.group = group_new(task->record, task->kernel, task->size),
                       .trials = g_array_new(false, false, sizeof(Trial))};
    contest.group->training =
        workload_trains_on(task->workload, task->size) ? TRAINING_SEEN : TRAINING_UNSEEN;
    for (guint i = 0; i < task->programs->len; i++) {
        Trial trial = trial_begin(task->programs->pdata[i], contest.group, timeout_s);
        trial_start_server(&trial);
        g_array_append_val(contest.trials, trial);
    }
    return contest;
}

void contest_clear(Contest *contest) {
    contest_stop_servers(contest);
    g_array_unref(contest->trials);
    group_free(contest->group);
}
