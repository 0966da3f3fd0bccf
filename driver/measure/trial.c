#include "driver/measure/trial.h"

#include "driver/analyse/phase.h"
#include "driver/support/private.h"
#include "driver/support/strings.h"

#include <string.h>

enum {
    QUOTED_ERROR_BYTES = 300,
    /* Each round moves the stack and the heap by a quarter of a page and 16 bytes, so that a cycle
     * of rounds sees every alignment that malloc gives within a cache line. */
    PAGE_BYTES = 4096,
    LAYOUT_STEP_BYTES = (PAGE_BYTES + 64) / LAYOUTS,
};

static const double USUAL_PATIENCE_S = 0.2;

bool trial_is_alive(const Trial *trial) {
    return trial->cell->status == CELL_OK;
}

bool trial_is_in_vm(const Trial *trial) {
    return *program_setting(trial->program, "EVENTS_OPTION") != '\0';
}

static void set_message(Trial *trial, const char *text) {
    g_autoptr(GString) message = g_string_new(text);
    g_autofree char *directory = program_directory(trial->program);
    g_autofree char *prefix = g_strconcat(directory, "/", NULL);
    g_string_replace(message, prefix, "", 0);
    g_free(trial->cell->message);
    trial->cell->message = private_scrub(message->str);
}

void trial_warn(Trial *trial, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    set_message(trial, text);
}

void trial_fail(Trial *trial, CellStatus status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    set_message(trial, text);
    trial->cell->status = status;
    g_array_set_size(trial->cell->startup_ns, 0);
    g_ptr_array_set_size(trial->cell->processes, 0);
}

Trial trial_begin(const Program *program, Group *group, double timeout_s) {
    Trial trial = {.program = program,
                   .group = group,
                   .timeout_s = timeout_s,
                   .patience_s = USUAL_PATIENCE_S,
                   .cell = group_add_cell(group, program->variant->name)};
    trial.cell->build_ms = program->build_ms;
    trial.cell->binary_bytes = program->binary_bytes;
    g_autofree char *message = NULL;
    CellStatus status = program_status_for(program, group->kernel, group->size, &message);
    if (status != CELL_OK)
        trial_fail(&trial, status, "%s", message);
    trial.cell->uses_model = *program_setting(program, "USES_MODEL") != '\0';
    trial.cell->branches = status == CELL_OK ? program_branches(program) : NULL;
    if (trial.cell->uses_model && cell_is_familiar(trial.cell))
        set_message(&trial,
                    "the model was trained on this program's code, so expect less of it elsewhere");
    g_autofree char *warning = status == CELL_OK ? program_warning(program) : NULL;
    if (warning)
        set_message(&trial, warning);
    return trial;
}

static char *cache_path(const Trial *trial) {
    g_autofree char *cell =
        g_strjoin("/", trial->cell->variant, trial->group->kernel, trial->group->size, NULL);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_MD5, cell, -1);
    return g_strdup_printf("%s/cache-%.12s", trial->program->workspace->path, hash);
}

bool trial_empty_cache(const Trial *trial) {
    if (!trial_is_alive(trial) || !*program_setting(trial->program, "PRIME"))
        return false;
    g_autofree char *cache = cache_path(trial);
    workspace_remove(cache);
    g_mkdir_with_parents(cache, 0700);
    return true;
}

void trial_start_server(Trial *trial) {
    if (!trial_is_alive(trial) || !*program_setting(trial->program, "SERVER"))
        return;
    g_autofree char *cache = cache_path(trial);
    g_autofree char *socket = g_strconcat(cache, ".socket", NULL);
    trial->server = server_start(socket);
}

void trial_stop_server(Trial *trial) {
    if (trial->server)
        trial->cell->server_cpu_ns = server_stop(g_steal_pointer(&trial->server));
}

Launch *trial_launch(const Trial *trial, int round, const char *events_path) {
    const char *variable = program_setting(trial->program, "OPTIONS_VARIABLE");
    const char *options =
        trial->interactive && *variable ? g_getenv(variable) : trial->more_options;
    g_autofree char *cache = cache_path(trial);
    Launch *launch = launch_new(trial->program, trial->group->kernel, cache, options, events_path);
    for (const char *const *more = trial->more_assignments; more && *more; more++)
        strings_add(launch->assignments, *more);
    g_autofree char *padding =
        g_strnfill((gsize)(MAX(round, 0) * LAYOUT_STEP_BYTES % PAGE_BYTES), '.');
    if (round != NO_ROUND)
        strings_addf(launch->assignments, "AOTJIT_PADDING=%s", padding);
    return launch;
}

/* Only the check is sure to have run alone. */
void trial_kill_strays(Trial *trial, const Child *child, int round) {
    if (trial->server)
        server_await_rest(trial->server);
    if (child_kill_strays() && child_succeeded(child) &&
        (round == CHECK_ROUND || trial->interactive))
        trial_warn(
            trial,
            "it left a child process running, which was killed; wait for it in the workload");
}

char *trial_last_words(const Child *child) {
    g_autofree char *text = g_strchomp(g_strdup(child->err->str));
    const char *line_break = strrchr(text, '\n');
    if (!*text)
        return g_strdup("");
    return g_strdup_printf("; it last said: %.*s", QUOTED_ERROR_BYTES,
                           line_break ? line_break + 1 : text);
}

bool trial_judge_end(Trial *trial, const Child *child, const char *what) {
    g_autofree char *end = child_describe_end(child), *said = trial_last_words(child);
    if (child->timed_out)
        trial_fail(trial, CELL_TIMEOUT,
                   "%s did not finish within %g s; look for an endless loop, or raise --timeout",
                   what, trial->timeout_s);
    else if (!child_succeeded(child))
        trial_fail(trial, CELL_CRASHED, "%s %s%s", what, end, said);
    return trial_is_alive(trial);
}

void trial_judge_events(Trial *trial, const Process *process) {
    for (guint i = 0; i < process->events->len && trial_is_alive(trial); i++) {
        const VmEvent *event = &g_array_index(process->events, VmEvent, i);
        const char *message = json_string_value(json_object_get(event->fields, "message"));
        if (g_str_equal(event->kind, "failed"))
            trial_fail(trial, CELL_CRASHED,
                       "the VM could not compile, and went on without its compiler: %s",
                       message ? message : "no reason given");
        else if (g_str_equal(event->kind, "server-lost"))
            trial_fail(trial, CELL_CRASHED, "the VM went on without its compile server: %s",
                       message ? message : "no reason given");
    }
}

void trial_add_process(Trial *trial, Process *process) {
    if (!process)
        return;
    process->main.settled = process->main.settled && trial->span_state != SPAN_LACKING;
    if (process->main.settled)
        trial->level.times_ns[process->round] = phase_steady_ns(&process->main);
    g_ptr_array_add(trial->cell->processes, process);
}
