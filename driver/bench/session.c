#include "driver/bench/session.h"

#include "driver/bench/blocks.h"
#include "driver/bench/resume.h"
#include "driver/compare/compare.h"
#include "driver/machine/machine.h"
#include "driver/report/report.h"
#include "driver/store/store.h"
#include "driver/support/quote.h"
#include "driver/workload/revision.h"
#include "driver/workload/sources.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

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

static void record_sources(const Plan *plan) {
    for (guint i = 0; i < plan->workloads->len; i++) {
        const Workload *workload = plan->workloads->pdata[i];
        RunWorkload *record = (RunWorkload *)run_find_workload(plan->run, workload->name);
        if (!record)
            continue;
        record->commit = workload->commit ? g_strdup(workload->commit) : revision_current(workload);
        record->sources = sources_text(workload);
    }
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

static bool begin(const Track *track, const BenchSettings *settings, GError **error) {
    record_sources(track->plan);
    if (!plan_build(track->plan, settings->timeout_s, error))
        return false;
    complete_record(track->plan, settings, track->place->name);
    return begin_or_resume(track->plan, track->place, error);
}

/* The two runs are on one machine, and `compare` knows by "rounds" that it may pair their
 * processes. */
static Place *place_twin(const Track *track, const Plan *old, const BenchSettings *settings,
                         GError **error) {
    g_autofree char *rounds = g_uuid_string_random();
    const char *commit = ((const Workload *)old->workloads->pdata[0])->commit;
    g_autoptr(json_t) shared = json_pack("{ss ss}", "against", commit, "rounds", rounds);
    json_object_update(track->plan->run->settings, shared);
    json_object_update(old->run->settings, shared);
    json_object_update(old->run->machine, track->plan->run->machine);
    g_autofree char *name = g_strconcat(track->place->name, "-against", NULL);
    return settings->resume ? place_reopen(settings->out, name, error)
                            : place_create(settings->out, name, NULL, error);
}

static bool compare_with(const Track *against, const Track *track, const char *out,
                         GError **error) {
    const char *const runs[] = {against->place->results, track->place->results, NULL};
    putchar('\n');
    if (!compare_runs(runs, (CompareOptions){.out = out, .limits = NO_LIMITS}, error))
        return false;
    g_autofree char *command =
        QUOTE("aotjit", "compare", runs[0], runs[1], "--fail-if-slower", "10");
    printf("To fail a build on a slowdown: %s\n", command);
    return true;
}

ExitStatus session_bench(Plan *plan, Plan *old, const BenchSettings *settings, GError **error) {
    describe_machine(plan->run);
    if (!machine_check_tools(plan->run->machine, error))
        return STATUS_FAILED;
    const char *cpu = field_text(plan->run->machine, "cpu");
    g_autoptr(Place) place = settings->resume
                                 ? place_reopen(settings->out, settings->name, error)
                                 : place_create(settings->out, settings->name, cpu, error);
    if (!place || (!settings->resume && !store_link_latest(place->results, error)))
        return STATUS_FAILED;
    const Track track = {plan, place};
    g_autoptr(Place) old_place = old ? place_twin(&track, old, settings, error) : NULL;
    if (old && !old_place)
        return STATUS_FAILED;
    const Track *against = old ? &(Track){old, old_place} : NULL;

    signal(SIGINT, on_interrupt);
    signal(SIGTERM, on_interrupt);
    bool done = begin(&track, settings, error) && (!against || begin(against, settings, error)) &&
                blocks_measure(&track, against, settings, error) &&
                report_run(place->results, place->plots, error) &&
                store_link_latest(place->results, error) &&
                store_link_latest(place->plots, error) &&
                (!against || compare_with(against, &track, settings->out, error));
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
        g_autofree char *cause = task_find_shortage(plan->tasks->pdata[i], contest.group);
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
