/* `aotjit explain`: why the variants differ on one case, on the terminal and on a run's page. */
#include "driver/explain/explain.h"
#include "driver/bench/session.h"
#include "driver/cli/command.h"
#include "driver/machine/machine.h"
#include "driver/report/export/explanation.h"
#include "driver/report/report.h"
#include "driver/report/views/explanation.h"
#include "driver/store/store.h"
#include "driver/support/number.h"
#include "driver/support/strings.h"
#include "driver/workload/find.h"

#define DEFAULT_VARIANTS "aot,pgo-native,jit"
#define DEFAULT_RUN "results/latest"

/* Its page would show lines of another source, or times of another machine. */
static bool check_run(const char *directory, const RunWorkload *workload, GError **error) {
    g_autoptr(Run) run = store_load_plan(directory, error);
    if (!run)
        return false;
    const RunWorkload *stored = run_find_workload(run, workload->name);
    if (!stored)
        return fail(error, STATUS_USAGE, "%s did not measure %s", directory, workload->name);
    if (g_strcmp0(stored->hash, workload->hash) != 0)
        return fail(error, STATUS_USAGE,
                    "%s has changed since %s measured it; run `aotjit bench` again", workload->name,
                    directory);
    g_autoptr(json_t) machine = machine_describe();
    return g_str_equal(field_text(run->machine, "cpu"), field_text(machine, "cpu")) ||
           fail(error, STATUS_USAGE, "%s was measured on another CPU", directory);
}

static bool check_tools(GError **error) {
    for (const char **tool = (const char *[]){"nm", "addr2line", "objdump", NULL}; *tool; tool++) {
        g_autofree char *path = g_find_program_in_path(*tool);
        if (!path)
            return fail(error, STATUS_FAILED, "%s was not found; install binutils", *tool);
    }
    return true;
}

static bool any_failed(const json_t *explanation) {
    const json_t *failures = json_object_get(explanation, "failures");
    for (size_t i = 0; i < json_array_size(failures); i++)
        if (!g_str_equal(field_text(json_array_get(failures, i), "failure"),
                         cell_status_name(CELL_SKIPPED)))
            return true;
    return !json_object_get(explanation, "variants");
}

/* `run` is NULL if it is not to be kept. */
static ExitStatus explain_and_keep(const Case *subject, const GPtrArray *variants, const char *run,
                                   GError **error) {
    g_autoptr(json_t) explanation =
        check_tools(error) ? explain_case(subject, variants, error) : NULL;
    if (!explanation)
        return STATUS_FAILED;
    /* Saving is first, so that `| head` costs no file. */
    const bool keeps = run && json_object_get(explanation, "variants");
    const bool saved = keeps && store_save_explanation(explanation, run, error);
    g_autoptr(json_t) view = explanation_view(explanation, NULL);
    explanation_print(view);
    if (keeps && !(saved && report_refresh(run, error)))
        return STATUS_FAILED;
    return any_failed(explanation) ? STATUS_FAILED : STATUS_OK;
}

static bool read_variants(GPtrArray *variants, const char *typed, GError **error) {
    g_auto(GStrv) names = strings_split(typed ? typed : DEFAULT_VARIANTS, LIST_SEPARATORS);
    return variants_add(variants, (const char **)names, error) &&
           (variants->len > 0 || fail(error, STATUS_USAGE, "--variants names no variant"));
}

static ExitStatus explain(char **argv, GError **error) {
    g_autofree char *names = NULL, *run = NULL, *timeout = NULL;
    const GOptionEntry options[] = {
        TEXT_OPTION("variants", &names, "The first is the baseline (default " DEFAULT_VARIANTS ")",
                    "A,B"),
        TEXT_OPTION("run", &run,
                    "Add it to this run's page (default " DEFAULT_RUN ", if it has the workload)",
                    "RUN"),
        TEXT_OPTION(
            "timeout", &timeout,
            "The most that one process may take (default " G_STRINGIFY(DEFAULT_TIMEOUT_S) ")",
            "SECONDS"),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) words = command_parse(&command_explain, options, argv, 3, 3, error);
    double timeout_s = DEFAULT_TIMEOUT_S;
    if (!words || (timeout && !number_parse_seconds(timeout, &timeout_s, error) &&
                   !command_blame("--timeout", error)))
        return STATUS_USAGE;
    g_autoptr(GPtrArray) workloads =
        workloads_find((const char *[]){words[0], NULL}, SET_EXTENDED, error);
    g_autoptr(GPtrArray) variants = variants_new();
    if (!workloads || !workload_check_case(workloads->pdata[0], words[1], words[2], error) ||
        !read_variants(variants, names, error))
        return STATUS_USAGE;
    Workload *workload = workloads->pdata[0];
    workload->wants_lines = true;
    g_autoptr(Run) records = run_new(NULL);
    const Case subject = {
        workload, plan_record_workload(records, workload, ((Variant *)variants->pdata[0])->name),
        words[1], workload_resolve_size(workload, words[2]), timeout_s};
    if (run && !check_run(run, subject.record, error))
        return STATUS_USAGE;
    if (!run && check_run(DEFAULT_RUN, subject.record, NULL))
        run = g_strdup(DEFAULT_RUN);
    return explain_and_keep(&subject, variants, run, error);
}

const Command command_explain = {
    "explain", "DIR KERNEL SIZE",
    "show why variants differ on a case: lines, guesses, machine code",
    "  aotjit explain matrix multiply 7\n"
    "  aotjit explain ./blur run 512 --variants clang,image-pgo,jit --run results/tuesday\n"
    "  aotjit explain lua main 5\n",
    explain};
