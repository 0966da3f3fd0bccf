#include "driver/measure/job.h"

#include "driver/measure/protocol.h"
#include "driver/support/paths.h"
#include "driver/support/quote.h"
#include "driver/support/strings.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* The line that harness/project/stopwatch.c writes. */
enum { START_ERRNO, WAIT_STATUS, START_NS, ELAPSED_NS, CPU_NS, PEAK_RSS_KB, REPORT_WORDS };

enum { RESTORED_STATUS = 3 };

static const Project *project_of(const Trial *trial) {
    return &trial->program->workload->project;
}

static Launch *job_launch(const Trial *trial, int round, const char *events_path) {
    Launch *launch = trial_launch(trial, round, events_path);
    for (const char *const *word = strings_view(project_of(trial)->arguments); *word; word++)
        g_ptr_array_add(launch->argv, project_fill(*word, trial->group->size));
    return launch;
}

static char *input_path(const Trial *trial) {
    const char *input = project_of(trial)->input;
    g_autofree char *name = project_fill(input ? input : "/dev/null", trial->group->size);
    g_autofree char *directory = program_directory(trial->program);
    return g_canonicalize_filename(name, directory);
}

/* `copy` is "tree", where the program runs, or "built", which is how that was at first. */
static char *output_path(const Trial *trial, const char *copy, guint index) {
    g_autofree char *out = program_out_path(trial->program);
    g_autofree char *name =
        project_fill(project_of(trial)->outputs->pdata[index], trial->group->size);
    return g_build_filename(out, copy, name, NULL);
}

/* Returns whether the program had changed anything else in its directory. */
static bool restore_tree(const Trial *trial) {
    g_autofree char *script = paths_data("harness/project/restore.sh");
    g_autofree char *out = program_out_path(trial->program);
    g_autoptr(Child) child = child_run(
        &(ChildSpec){.argv = (const char *[]){script, out, NULL},
                     .environment = (const char *[]){"PATH=/usr/local/bin:/usr/bin:/bin", NULL}});
    return WIFEXITED(child->wait_status) && WEXITSTATUS(child->wait_status) == RESTORED_STATUS;
}

static uint64_t finish_hash(GChecksum *hash) {
    g_autofree char *digits = g_strndup(g_checksum_get_string(hash), 16);
    return g_ascii_strtoull(digits, NULL, 16);
}

static bool hash_file(GChecksum *hash, const char *path) {
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, NULL);
    if (!file)
        return false;
    const guint64 length = GUINT64_TO_LE(g_mapped_file_get_length(file));
    g_checksum_update(hash, (const guchar *)&length, sizeof length);
    g_checksum_update(hash, (const guchar *)g_mapped_file_get_contents(file),
                      (gssize)g_mapped_file_get_length(file));
    return true;
}

/* Removes new outputs, which is quicker than having the tree restored. */
static JobResult take_result(Trial *trial, const Child *child, int status,
                             const char *printed_path) {
    g_autoptr(GChecksum) printed = g_checksum_new(G_CHECKSUM_MD5);
    g_autoptr(GChecksum) written = g_checksum_new(G_CHECKSUM_MD5);
    const Project *project = project_of(trial);
    if (project->checks_output)
        hash_file(printed, printed_path);
    for (guint i = 0; i < project->outputs->len; i++) {
        g_autofree char *path = output_path(trial, "tree", i),
                        *original = output_path(trial, "built", i);
        GStatBuf now = {0}, before = {0};
        g_stat(path, &now);
        const bool was_there = g_stat(original, &before) == 0;
        const bool is_untouched = memcmp(&now.st_mtim, &before.st_mtim, sizeof now.st_mtim) == 0;
        g_autofree char *said = trial_last_words(child);
        if ((is_untouched || !hash_file(written, path)) && trial_is_alive(trial))
            trial_fail(trial, CELL_CRASHED, "it exited with status %d, and did not write \"%s\"%s",
                       status, (const char *)project->outputs->pdata[i], said);
        if (!was_there)
            g_unlink(path);
    }
    return (JobResult){status, finish_hash(printed),
                       project->checks_output ? finish_hash(written) : 0};
}

/* NULL if they are the same. */
static const char *difference(JobResult a, JobResult b) {
    return a.status != b.status     ? "exit status"
           : a.printed != b.printed ? "standard output"
           : a.written != b.written ? "output files"
                                    : NULL;
}

static void judge_result(Trial *trial, const Child *child, JobResult result) {
    Cell *cell = trial->cell;
    const char *changed = cell->has_checksum ? difference(trial->result, result) : NULL;
    g_autofree char *said = trial_last_words(child);
    if (changed)
        trial_fail(trial, CELL_MISMATCH, "its %s changed between runs; %s", changed,
                   result.status != trial->result.status
                       ? "it must end in the same way each time"
                       : "if it prints times or random numbers, give check = status");
    else if (result.status != 0)
        trial_warn(trial, EXIT_STATUS_WARNING "%d%s", result.status, said);
    if (cell->has_checksum)
        return;
    trial->result = result;
    cell->has_checksum = true;
    cell->checksum = (result.printed ^ result.written * 31) + (uint64_t)result.status;
}

static bool read_report(const Mailbox *report, int64_t numbers[REPORT_WORDS]) {
    g_autofree char *text = mailbox_text(report);
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    for (guint i = 0; i < REPORT_WORDS && i < g_strv_length(words); i++)
        numbers[i] = g_ascii_strtoll(words[i], NULL, 10);
    return g_strv_length(words) == REPORT_WORDS;
}

static Process *process_of(int round, const int64_t numbers[REPORT_WORDS], const Mailbox *events) {
    Process *process = process_new(round);
    g_array_append_vals(process->main.batches, &(Batch){0, numbers[ELAPSED_NS], 1}, 1);
    process->main.settled = true;
    process->exit_at_ns = numbers[ELAPSED_NS];
    process->cpu_ns = numbers[CPU_NS];
    process->peak_rss_kb = numbers[PEAK_RSS_KB];
    g_autofree char *lines = mailbox_text(events);
    protocol_read_events(lines, numbers[START_NS], process);
    /* The kernel gives the largest process; a VM knows what it and its compiler had together. */
    for (guint i = 0; i < process->events->len; i++)
        process->peak_rss_kb =
            MAX(process->peak_rss_kb,
                (int64_t)field_number(g_array_index(process->events, VmEvent, i).fields,
                                      "peak_rss_kb"));
    return process;
}

static void show_output(const Mailbox *printed) {
    g_autoptr(GMappedFile) file = g_mapped_file_new(printed->path, false, NULL);
    if (file && g_mapped_file_get_length(file) > 0)
        fwrite(g_mapped_file_get_contents(file), 1, g_mapped_file_get_length(file), stderr);
}

static Process *run_once(Trial *trial, int round) {
    g_autoptr(Mailbox) report = mailbox_new();
    g_autoptr(Mailbox) events = mailbox_new();
    g_autoptr(Mailbox) printed = mailbox_new();
    g_autoptr(Launch) launch = job_launch(trial, round, events->path);
    char *const stopwatch[] = {g_build_filename(trial->program->workspace->path, "stopwatch", NULL),
                               g_strdup(report->path), input_path(trial), g_strdup(printed->path)};
    for (int i = 0; i < (int)G_N_ELEMENTS(stopwatch); i++)
        g_ptr_array_insert(launch->argv, i, stopwatch[i]);
    g_autoptr(Child) child = launch_start(launch, trial->timeout_s,
                                          trial->interactive ? OUTPUT_SHOW : OUTPUT_KEEP_ERRORS, 0);
    child_await(child, -1);
    trial_kill_strays(trial, child, round);
    if (trial->interactive)
        show_output(printed);

    int64_t numbers[REPORT_WORDS] = {0};
    if (read_report(report, numbers)) {
        child->start_errno = (int)numbers[START_ERRNO];
        child->wait_status = WIFSIGNALED(numbers[WAIT_STATUS]) ? (int)numbers[WAIT_STATUS] : 0;
    }
    if (!trial_judge_end(trial, child, "the program"))
        return NULL;
    const JobResult result =
        take_result(trial, child, (int)WEXITSTATUS(numbers[WAIT_STATUS]), printed->path);
    if (trial_is_alive(trial))
        judge_result(trial, child, result);
    g_autoptr(Process) process = process_of(round, numbers, events);
    process->main.checksum = trial->cell->checksum;
    trial_judge_events(trial, process);
    return trial_is_alive(trial) ? g_steal_pointer(&process) : NULL;
}

/* Most programs change nothing but their outputs, and then only the first run pays for looking. */
Process *job_run(Trial *trial, int round) {
    if (!trial_is_alive(trial))
        return NULL;
    const bool is_first = !trial->cell->has_checksum;
    if (is_first)
        restore_tree(trial);
    g_autofree char *input = input_path(trial);
    if (g_access(input, R_OK) != 0) {
        trial_fail(trial, CELL_CRASHED, "its stdin, %s, cannot be read: %s", input,
                   g_strerror(errno));
        return NULL;
    }
    Process *process = run_once(trial, round);
    if (is_first || trial->changes_its_tree || !process)
        trial->changes_its_tree |= restore_tree(trial);
    return process;
}

void job_compare(Trial *trial, Trial *reference) {
    const char *differing = difference(trial->result, reference->result);
    if (!differing || !trial_is_alive(trial))
        return;
    g_autoptr(Process) again G_GNUC_UNUSED = job_run(trial, CHECK_ROUND);
    g_autoptr(Process) reference_again G_GNUC_UNUSED = job_run(reference, CHECK_ROUND);
    if (!trial_is_alive(trial) || !trial_is_alive(reference))
        return;
    g_autofree char *warning = g_strdup(trial->cell->message);
    trial_fail(trial, CELL_MISMATCH, "its %s differ%s from %s's; %s", differing,
               g_str_has_suffix(differing, "files") ? "" : "s", reference->cell->variant,
               warning && trial->result.status != 0
                   ? warning
                   : "look for undefined behaviour, or give check = status if it prints its "
                     "compiler or its directory");
}

char *job_shell_command(const Trial *trial) {
    g_autoptr(Launch) launch = job_launch(trial, NO_ROUND, NULL);
    g_autofree char *command = launch_shell_command(launch);
    if (!project_of(trial)->input)
        return g_steal_pointer(&command);
    g_autofree char *path = input_path(trial);
    g_autofree char *quoted = QUOTE(path);
    return g_strconcat(command, " <", quoted, NULL);
}
