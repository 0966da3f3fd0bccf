/* `aotjit run`: one process of one cell, with its output shown. */
#include "driver/analyse/phase.h"
#include "driver/bench/session.h"
#include "driver/cli/command.h"
#include "driver/measure/job.h"
#include "driver/measure/runner.h"
#include "driver/support/number.h"
#include "driver/text/units.h"
#include "driver/workload/find.h"

#include <inttypes.h>
#include <stdio.h>

/* One process has no survey, so it looks for longer than those of `bench`. */
static const double STEADY_S = 0.25;

typedef struct {
    int64_t calls; /* 0 to run until steady */
    double timeout_s;
    bool dry_run;
} Request;

static void print_phase(const char *label, const Phase *phase) {
    printf("%s%016" PRIx64 "  %s a call%s\n", label, phase->checksum,
           format_time(phase_steady_ns(phase)).text, phase->settled ? "" : ", not steady");
}

static void run_program(Trial *trial, const Request *request) {
    if (trial_empty_cache(trial)) {
        g_autoptr(Process) filler G_GNUC_UNUSED = job_run(trial, CHECK_ROUND);
    }
    trial->interactive = true;
    g_autofree char *command = job_shell_command(trial);
    g_autoptr(Process) process = request->dry_run ? NULL : job_run(trial, 0);
    if (process)
        printf("%016" PRIx64 "  %s from launch to exit\n", process->main.checksum,
               format_time(phase_steady_ns(&process->main)).text);
    else if (trial_is_alive(trial))
        puts(command);
}

static void run_kernel(Trial *trial, const Request *request) {
    const double steady_s = fmax(STEADY_S, trial->program->workload->min_time_s);
    if (trial_empty_cache(trial))
        harness_prime(trial);
    trial->interactive = true;
    if (request->dry_run) {
        g_autofree char *command = harness_shell_command(trial, request->calls, steady_s);
        if (trial_is_alive(trial))
            puts(command);
    } else if (request->calls) {
        harness_call(trial, request->calls);
        if (trial_is_alive(trial))
            printf("%016" PRIx64 "\n", trial->cell->checksum);
    } else {
        g_autoptr(Process) process = runner_finish(runner_start(trial, 0, steady_s));
        if (process)
            print_phase("", &process->main);
        if (process && process->shifted.batches->len > 0)
            print_phase("after the shift: ", &process->shifted);
    }
}

static bool run_cell(const Workload *workload, const Variant *variant, const char *kernel,
                     const char *size, const Request *request, GError **error) {
    g_autoptr(Builder) builder = builder_new();
    const Program *program = builder_request(builder, workload, variant, size, error);
    if (!program || !builder_run(builder, request->timeout_s, error))
        return false;
    if (program->log)
        fputs(program->log, stderr);

    g_autoptr(Run) run = run_new(NULL);
    g_autoptr(Group) group =
        group_new(plan_record_workload(run, workload, variant->name), kernel, size);
    Trial trial = trial_begin(program, group, request->timeout_s);
    trial_start_server(&trial);
    (workload_is_program(workload) ? run_program : run_kernel)(&trial, request);
    trial_stop_server(&trial);
    const Cell *cell = trial.cell;
    if (cell->message && trial_is_alive(&trial))
        fprintf(stderr, "aotjit: warning: %s\n", cell->message);
    return trial_is_alive(&trial) ||
           fail(error, STATUS_FAILED, "%s/%s/%s %s: %s: %s", workload->name, kernel, size,
                cell->variant, cell_status_name(cell->status), cell->message);
}

static bool read_request(const char *calls, const char *timeout, Request *request, GError **error) {
    if (calls && !g_ascii_string_to_signed(calls, 10, 1, G_MAXINT64, &request->calls, NULL))
        return fail(error, STATUS_USAGE, "--calls: \"%s\" is not a whole number above 0", calls);
    request->timeout_s = DEFAULT_TIMEOUT_S;
    return !timeout || number_parse_seconds(timeout, &request->timeout_s, error) ||
           command_blame("--timeout", error);
}

static ExitStatus run(char **argv, GError **error) {
    g_autofree char *variant = NULL, *calls = NULL, *timeout = NULL;
    gboolean dry_run = false;
    const GOptionEntry options[] = {
        TEXT_OPTION("variant", &variant, "The variant to run (default aot)", "V"),
        TEXT_OPTION("calls", &calls, "Make N calls and print the checksum, without timing", "N"),
        FLAG_OPTION("dry-run", &dry_run, "Build, then print the shell command and nothing else"),
        TEXT_OPTION("timeout", &timeout,
                    "The most that it may take (default " G_STRINGIFY(DEFAULT_TIMEOUT_S) ")",
                    "SECONDS"),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) words = command_parse(&command_run, options, argv, 3, 3, error);
    Request request = {.dry_run = dry_run};
    if (!words || !read_request(calls, timeout, &request, error))
        return STATUS_USAGE;
    g_autoptr(GPtrArray) workloads =
        workloads_find((const char *[]){words[0], NULL}, SET_EXTENDED, error);
    g_autoptr(GPtrArray) variants = variants_new();
    if (!workloads || !workload_check_case(workloads->pdata[0], words[1], words[2], error) ||
        !variants_add(variants, (const char *[]){variant ? variant : "aot", NULL}, error))
        return STATUS_USAGE;
    const char *size = workload_resolve_size(workloads->pdata[0], words[2]);
    return run_cell(workloads->pdata[0], variants->pdata[0], words[1], size, &request, error)
               ? STATUS_OK
               : STATUS_FAILED;
}

const Command command_run = {
    "run", "DIR KERNEL SIZE", "run one cell in one process, or print the command that does",
    "  aotjit run matrix multiply 4 --variant jit:print-compilation\n"
    "  aotjit run leibniz scalar 100000000 --calls 1\n"
    "  perf stat $(aotjit run matrix multiply 16 --variant pgo --calls 100000 --dry-run)\n",
    run};
