#include "driver/measure/harness.h"

#include "driver/measure/protocol.h"
#include "driver/support/quote.h"
#include "driver/support/strings.h"
#include "harness/turn_protocol.h"

#include <inttypes.h>

enum { PRIME_NS = 20000000, NOTABLE_OUTPUT_BYTES = 4096 };

static Launch *harness_launch(const Trial *trial, int round, const char *mode,
                              const char *report_path, int64_t amount, const char *events_path) {
    Launch *launch = trial_launch(trial, round, events_path);
    strings_add(launch->argv, mode);
    strings_add(launch->argv, trial->group->kernel);
    strings_add(launch->argv, trial->group->size);
    strings_add(launch->argv, report_path);
    strings_addf(launch->argv, "%" PRId64, amount);
    if (g_str_equal(mode, "time"))
        strings_addf(launch->argv, "%" PRId64, 2 * amount + (int64_t)(trial->patience_s * 1e9));
    return launch;
}

/* A phase's calls must agree with each other, and with those of the cell's earlier processes. */
static void judge_checksum(Trial *trial, uint64_t checksum, ChecksumRange range, bool *known,
                           uint64_t *expected, const char *when) {
    const double tolerance = trial->program->workload->tolerance;
    const uint64_t other =
        checksums_agree(checksum, range.lowest, tolerance) ? range.highest : range.lowest;
    if (!checksums_agree(checksum, other, tolerance))
        trial_fail(trial, CELL_MISMATCH,
                   "the checksum drifts%s: the first call returned %016" PRIx64
                   " and a later one %016" PRIx64
                   "; if a call changes the state, undo that in workload_reset",
                   when, checksum, other);
    else if (*known && !checksums_agree(checksum, *expected, tolerance))
        trial_fail(trial, CELL_MISMATCH,
                   "the checksum differs between processes%s: %016" PRIx64 ", then %016" PRIx64
                   "; it must not depend on addresses, the time or uninitialised memory",
                   when, *expected, checksum);
    if (!*known)
        *expected = checksum;
    *known = true;
}

static void judge_report(Trial *trial, const Child *child, const char *text, bool timed,
                         Process *process) {
    ReportShape shape;
    int bad_line = protocol_read_report(text, child->launched_ns, process, &shape);
    g_autofree char *said = trial_last_words(child);
    if (bad_line)
        trial_fail(trial, CELL_CRASHED, "line %d of the harness's report is not valid", bad_line);
    else if (shape.phases == 0)
        trial_fail(trial, CELL_CRASHED,
                   "the process exited with status 0 before its calls were done; a workload must "
                   "return, not call exit%s",
                   said);
    else if (timed &&
             (!process->main.batches->len || (shape.phases == 2 && !process->shifted.batches->len)))
        trial_fail(trial, CELL_CRASHED, "the harness reported no batch");
    if (trial_is_alive(trial))
        judge_checksum(trial, process->main.checksum, shape.ranges[0], &trial->cell->has_checksum,
                       &trial->cell->checksum, "");
    if (trial_is_alive(trial) && shape.phases == 2)
        judge_checksum(trial, process->shifted.checksum, shape.ranges[1], &trial->has_shifted,
                       &trial->shifted_checksum, " after workload_shift");
}

static Launched *launch_harness(const Trial *trial, const char *mode, int64_t amount, int round,
                                int socket, int cpu) {
    Launched *launched = g_new(Launched, 1);
    *launched = (Launched){NULL, mailbox_new(), mailbox_new(), round, g_str_equal(mode, "time")};
    g_autoptr(Launch) launch =
        harness_launch(trial, round, mode, launched->report->path, amount, launched->events->path);
    if (socket) /* of one length in all variants, since it moves the stack */
        strings_addf(launch->assignments, TURNS_VARIABLE "=%d %015" PRId64, cpu,
                     trial->span.first_call);
    ChildOutput output = round == CHECK_ROUND ? OUTPUT_KEEP : OUTPUT_KEEP_ERRORS;
    launched->child =
        launch_start(launch, trial->timeout_s, trial->interactive ? OUTPUT_SHOW : output, socket);
    return launched;
}

void launched_free(Launched *launched) {
    child_free(launched->child);
    mailbox_free(launched->report);
    mailbox_free(launched->events);
    g_free(launched);
}

Process *harness_judge(Trial *trial, const Launched *launched) {
    const Child *child = launched->child;
    trial_kill_strays(trial, child, launched->round);
    if (!trial_judge_end(trial, child, "the process"))
        return NULL;
    if (child->out->len + child->err->len >= NOTABLE_OUTPUT_BYTES)
        trial_warn(
            trial,
            "it floods standard output or error; that is thrown away, but writing it is timed");

    g_autoptr(Process) process = process_new(launched->round);
    process->exit_at_ns = child->ended_ns - child->launched_ns;
    process->cpu_ns = child->cpu_ns;
    g_autofree char *event_lines = mailbox_text(launched->events);
    g_autofree char *report_lines = mailbox_text(launched->report);
    protocol_read_events(event_lines, child->launched_ns, process);
    judge_report(trial, child, report_lines, launched->timed, process);
    trial_judge_events(trial, process);
    return trial_is_alive(trial) ? g_steal_pointer(&process) : NULL;
}

static void run_untimed(Trial *trial, const char *mode, int64_t amount) {
    if (!trial_is_alive(trial))
        return;
    g_autoptr(Launched) launched = launch_harness(trial, mode, amount, 0, 0, 0);
    child_await(launched->child, -1);
    G_GNUC_UNUSED g_autoptr(Process) process = harness_judge(trial, launched);
}

void harness_prime(Trial *trial) {
    run_untimed(trial, "train", PRIME_NS);
}

/* A runtime that cannot say when its compiler rests asks for a longer look. */
static int64_t steady_ns(const Trial *trial, double steady_s) {
    double least_ms = g_ascii_strtod(program_setting(trial->program, "STEADY_MS"), NULL);
    return (int64_t)MAX(steady_s * 1e9, least_ms * 1e6);
}

Launched *harness_launch_timed(const Trial *trial, int round, double steady_s, int socket,
                               int cpu) {
    int64_t amount = round == CHECK_ROUND ? (int64_t)(steady_s * 1e9) : steady_ns(trial, steady_s);
    return launch_harness(trial, "time", amount, round, socket, cpu);
}

void harness_call(Trial *trial, int64_t calls) {
    run_untimed(trial, "calls", calls);
}

void harness_time_startup(Trial *trial, int runs) {
    if (!trial_is_alive(trial))
        return;
    /* hyperfine hands down its environment, so no `env` or shell is timed with the program. */
    g_autoptr(Mailbox) results = mailbox_new();
    g_autoptr(Launch) launch = harness_launch(trial, NO_ROUND, "calls", "/dev/null", 1, NULL);
    g_autofree char *command = quote_words(strings_view(launch->argv));
    g_ptr_array_set_size(launch->argv, 0);
    strings_add(launch->argv, "hyperfine");
    strings_add(launch->argv, "--shell=none");
    strings_add(launch->argv, "--style=none");
    strings_addf(launch->argv, "--warmup=%d", runs > 1);
    strings_addf(launch->argv, "--runs=%d", runs);
    strings_addf(launch->argv, "--export-json=%s", results->path);
    strings_add(launch->argv, command);
    g_autoptr(Child) child =
        launch_start(launch, trial->timeout_s * (runs + 1), OUTPUT_KEEP_ERRORS, 0);
    child_await(child, -1);
    child_kill_strays();
    if (!trial_judge_end(trial, child, "hyperfine, timing its start-up,"))
        return;

    g_autoptr(json_t) exported = json_load_file(results->path, 0, NULL);
    json_t *times = NULL;
    if (json_unpack(exported, "{s[{so}]}", "results", "times", &times) != 0)
        trial_fail(trial, CELL_CRASHED, "hyperfine exported no times");
    for (size_t i = 0; i < json_array_size(times); i++) {
        double startup_ns = (double)(int64_t)(json_number_value(json_array_get(times, i)) * 1e9);
        g_array_append_val(trial->cell->startup_ns, startup_ns);
    }
}

char *harness_shell_command(const Trial *trial, int64_t calls, double steady_s) {
    g_autoptr(Launch) launch =
        harness_launch(trial, NO_ROUND, calls ? "calls" : "time", "/dev/stdout",
                       calls ? calls : steady_ns(trial, steady_s), NULL);
    return launch_shell_command(launch);
}
