#include "driver/bench/session.h"

#include "driver/bench/data_files.h"
#include "driver/bench/place.h"
#include "driver/bench/resume.h"
#include "driver/build/shortage.h"
#include "driver/machine/machine.h"
#include "driver/report/report.h"
#include "driver/store/store.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define HOW_TO_RESUME "finished cells are kept; give the same command with --resume to go on"

/* Nothing is left to save or kill: groups are stored as they finish, and children die with us. */
static void on_interrupt(int number) {
    static const char message[] = "\naotjit: interrupted; " HOW_TO_RESUME "\n";
    G_GNUC_UNUSED ssize_t written = write(STDERR_FILENO, message, sizeof message - 1);
    signal(number, SIG_DFL);
    raise(number);
}

static void describe_machine(Run *run) {
    bool other_run = machine_announce_run();
    json_object_update_new(run->machine, machine_describe());
    json_object_set_new(run->machine, "other_run", json_boolean(other_run));
    machine_add_warnings(run->machine);
    const json_t *warnings = json_object_get(run->machine, "warnings");
    for (size_t i = 0; i < json_array_size(warnings); i++)
        fprintf(stderr, "aotjit: warning: %s\n", json_string_value(json_array_get(warnings, i)));
}

static void complete_record(const Plan *plan, const BenchSettings *settings, const char *name) {
    Run *run = plan->run;
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    run->name = g_strdup(name);
    run->started = g_date_time_format(now, "%Y-%m-%dT%H:%M:%SZ");
    g_autofree char *fingerprint = plan_fingerprint(plan);
    json_object_set_new(run->settings, "quick", json_boolean(settings->quick));
    if (settings->processes)
        json_object_set_new(run->settings, "processes", json_integer(settings->processes));
    if (settings->min_time_s > 0)
        json_object_set_new(run->settings, "min_time", json_real(settings->min_time_s));
    json_object_set_new(run->settings, "timeout", json_real(settings->timeout_s));
    field_set(run->settings, "fingerprint", fingerprint);

    json_t *build_inputs = json_object();
    for (guint i = 0; i < plan->workloads->len; i++) {
        const Workload *workload = plan->workloads->pdata[i];
        g_autofree char *hash = builder_inputs_hash(plan->builder, workload);
        if (run_find_workload(run, workload->name))
            field_set(build_inputs, workload->name, hash);
    }
    json_object_set_new(run->settings, "build_inputs", build_inputs);

    json_t *flags = json_object(), *hashes = json_object(), *packages = json_object();
    for (guint i = 0; i < run->variants->len; i++) {
        const RunVariant *variant = run->variants->pdata[i];
        field_set(flags, variant->name, variant->flags);
    }
    for (guint i = 0; i < run->workloads->len; i++) {
        const RunWorkload *workload = run->workloads->pdata[i];
        field_set(hashes, workload->name, workload->hash);
        field_set(packages, workload->name, workload->package);
    }
    json_object_set_new(run->machine, "flags", flags);
    json_object_set_new(run->machine, "workloads", hashes);
    json_object_set_new(run->machine, "packages", packages);
}

static bool set_damaged_aside(const Run *stored, const Place *place, GError **error) {
    for (guint i = 0; i < stored->damaged->len; i++) {
        const char *name = stored->damaged->pdata[i];
        g_autofree char *aside = store_set_aside(name, place->results, error);
        if (!aside)
            return false;
        fprintf(
            stderr,
            "aotjit: warning: %s is damaged, so its cells are measured again; it is kept as %s\n",
            name, aside);
    }
    return true;
}

/* A run that was stopped while it built has no plan yet, and starts afresh. */
static bool begin_or_resume(const Plan *plan, const Place *place, GError **error) {
    if (!store_has_plan(place->results))
        return store_save_plan(plan->run, place->results, error);
    g_autoptr(Run) stored = store_load(place->results, error);
    return stored && store_load_inputs(plan->data_files, place->results, error) &&
           resume_check(stored, plan, error) && set_damaged_aside(stored, place, error);
}

static GPtrArray *unfinished_tasks(const GPtrArray *tasks, const Place *place) {
    GPtrArray *unfinished = g_ptr_array_new();
    for (guint i = 0; i < tasks->len; i++)
        if (!store_has_group(((Task *)tasks->pdata[i])->index, place->results))
            g_ptr_array_add(unfinished, tasks->pdata[i]);
    return unfinished;
}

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

/* Why the machine is to blame for a cell that failed, or NULL. The caller frees it. */
static char *find_shortage(const Task *task, const Group *group) {
    char *cause = NULL;
    for (guint i = 0; i < group->cells->len && !cause; i++) {
        const Cell *cell = group->cells->pdata[i];
        if (cell_failed(cell) && cell->status != CELL_BUILD_FAILED)
            cause = shortage_in_workload(workspace_of(task), task->workload, cell->message);
    }
    return cause;
}

/* Whether what was just measured may be stored as the workload's. */
static bool admit_block(const Plan *plan, const GPtrArray *tasks, const GArray *contests,
                        const Place *place, GError **error) {
    for (guint i = 0; i < tasks->len; i++) {
        g_autofree char *cause =
            find_shortage(tasks->pdata[i], g_array_index(contests, Contest, i).group);
        if (cause)
            return fail(error, STATUS_FAILED, "%s; " HOW_TO_RESUME, cause);
    }
    const Workload *workload = ((Task *)tasks->pdata[0])->workload;
    g_autofree char *changed = data_files_changed(plan->data_files, workload);
    if (changed)
        return fail(error, STATUS_FAILED,
                    "%s, which workload \"%s\" reads, has changed during the run; put it back and "
                    "give the same command with --resume, or start a new run",
                    changed, workload->name);
    g_autoptr(GError) cause = NULL;
    return store_save_inputs(plan->data_files, place->results, &cause) ||
           fail(error, STATUS_FAILED, "%s; " HOW_TO_RESUME, cause->message);
}

static bool measure_block(const Plan *plan, const GPtrArray *tasks, double timeout_s,
                          Budget *budget, const Place *place, Progress *progress, GError **error) {
    Effort effort =
        effort_begin(budget, ((Task *)tasks->pdata[0])->workload, tasks_cell_count(tasks));
    g_autoptr(GArray) contests = g_array_new(false, false, sizeof(Contest));
    g_array_set_clear_func(contests, (GDestroyNotify)contest_clear);
    for (guint i = 0; i < tasks->len; i++) {
        Contest contest = task_begin(tasks->pdata[i], timeout_s);
        check_and_observe(plan, tasks->pdata[i], (Check){&contest, &effort, progress});
        contest_survey(&contest, &effort);
        g_array_append_val(contests, contest);
    }
    rounds_measure(contests, &effort, progress);
    effort_end(&effort, budget);
    if (!admit_block(plan, tasks, contests, place, error))
        return false;
    for (guint i = 0; i < tasks->len; i++) {
        const Group *group = g_array_index(contests, Contest, i).group;
        g_autoptr(GError) cause = NULL;
        if (!store_save_group(group, ((Task *)tasks->pdata[i])->index, place->results, &cause))
            return fail(error, STATUS_FAILED, "%s; " HOW_TO_RESUME, cause->message);
        progress_finish(progress, group);
    }
    return true;
}

static bool measure(const Plan *plan, const BenchSettings *settings, const Place *place,
                    GError **error) {
    g_autoptr(GPtrArray) unfinished = unfinished_tasks(plan->tasks, place);
    const int cells = tasks_cell_count(unfinished), kept = tasks_cell_count(plan->tasks) - cells;
    if (kept > 0)
        fprintf(stderr, "Resuming %s: %d cells are kept, %d to go\n", place->name, kept, cells);
    machine_stay_on_one_kind();
    Budget budget = budget_new(settings->quick, settings->processes, settings->min_time_s,
                               (int)unfinished->len, cells);
    g_autoptr(Progress) progress = progress_new(cells);
    for (guint i = 0; i < plan->blocks->len; i++) {
        g_autoptr(GPtrArray) tasks = unfinished_tasks(plan->blocks->pdata[i], place);
        if (tasks->len > 0 &&
            !measure_block(plan, tasks, settings->timeout_s, &budget, place, progress, error))
            return false;
    }
    return true;
}

static int count_failures(const Group *group) {
    int failures = 0;
    for (guint i = 0; i < group->cells->len; i++)
        failures += cell_failed(group->cells->pdata[i]);
    return failures;
}

/* From the store, since a resumed run's earlier failures count too. */
static ExitStatus outcome(const Place *place, GError **error) {
    g_autoptr(Run) run = store_load(place->results, error);
    for (guint i = 0; run && i < run->groups->len; i++)
        if (count_failures(run->groups->pdata[i]) > 0)
            return STATUS_FAILED;
    return STATUS_OK;
}

ExitStatus session_bench(Plan *plan, const BenchSettings *settings, GError **error) {
    describe_machine(plan->run);
    if (!machine_check_tools(plan->run->machine, error))
        return STATUS_FAILED;
    const char *cpu = field_text(plan->run->machine, "cpu");
    g_autoptr(Place) place = settings->resume
                                 ? place_reopen(settings->out, settings->name, error)
                                 : place_create(settings->out, settings->name, cpu, error);
    if (!place || (!settings->resume && !store_link_latest(place->results, error)))
        return STATUS_FAILED;
    signal(SIGINT, on_interrupt);
    signal(SIGTERM, on_interrupt);
    if (!plan_build(plan, settings->timeout_s, error))
        return STATUS_FAILED;
    complete_record(plan, settings, place->name);
    bool done = begin_or_resume(plan, place, error) && measure(plan, settings, place, error) &&
                report_run(place->results, place->plots, error) &&
                store_link_latest(place->results, error) && store_link_latest(place->plots, error);
    return done ? outcome(place, error) : STATUS_FAILED;
}

static void print_checked(const Group *group) {
    g_autofree char *name = group_name(group);
    printf("%s:", name);
    int agreeing = 0;
    for (guint i = 0; i < group->cells->len; i++) {
        const Cell *cell = group->cells->pdata[i];
        if (cell->status == CELL_OK && agreeing++ == 0)
            printf(" %016" PRIx64 ",", cell->checksum);
    }
    printf(" %d ok", agreeing);
    for (guint i = 0; i < group->cells->len; i++) {
        const Cell *cell = group->cells->pdata[i];
        if (cell->status != CELL_OK)
            printf(", %s %s", cell->variant, cell_status_name(cell->status));
    }
    putchar('\n');
    fflush(stdout);
}

ExitStatus session_check(Plan *plan, double timeout_s, GError **error) {
    if (!plan_build(plan, timeout_s, error))
        return STATUS_FAILED;
    const int cells = tasks_cell_count(plan->tasks);
    g_autoptr(Progress) progress = progress_new(cells);
    int failures = 0;
    for (guint i = 0; i < plan->tasks->len; i++) {
        Contest contest = task_begin(plan->tasks->pdata[i], timeout_s);
        contest_check(&contest, progress);
        g_autofree char *cause = find_shortage(plan->tasks->pdata[i], contest.group);
        if (cause) {
            contest_clear(&contest);
            g_set_error_literal(error, AOTJIT_ERROR, STATUS_FAILED, cause);
            return STATUS_FAILED;
        }
        progress_finish(progress, contest.group);
        print_checked(contest.group);
        failures += count_failures(contest.group);
        contest_clear(&contest);
    }
    if (failures > 0)
        printf("%d of %d cells failed.\n", failures, cells);
    else
        printf("All variants that ran agree.\n");
    return failures > 0 ? STATUS_FAILED : STATUS_OK;
}
