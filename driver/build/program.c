#include "driver/build/program.h"

#include "driver/build/manifest.h"
#include "driver/build/shortage.h"
#include "driver/support/files.h"
#include "driver/support/strings.h"
#include "driver/workload/package.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>

enum {
    QUOTED_LINES = 3,
    QUOTED_LINE_BYTES = 300,
    TIMEOUT_EXIT_STATUS = 124,
    SIGNAL_EXIT_BASE = 128
};

Program *program_new(const Workload *workload, const Workspace *workspace, const Variant *variant,
                     const char *size) {
    Program *program = g_new(Program, 1);
    *program =
        (Program){.workload = workload,
                  .workspace = workspace,
                  .variant = variant,
                  .size = size,
                  .settings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    return program;
}

void program_free(Program *program) {
    g_free(program->message);
    g_free(program->log);
    g_free(program->shortage);
    g_hash_table_unref(program->settings);
    g_free(program);
}

const char *program_setting(const Program *program, const char *name) {
    const char *value = g_hash_table_lookup(program->settings, name);
    return value ? value : "";
}

char *program_out_path(const Program *program) {
    return g_build_filename(program->workspace->path, program_setting(program, "OUT"), NULL);
}

char *program_directory(const Program *program) {
    g_autofree char *out = program_out_path(program);
    return workload_is_program(program->workload) ? g_build_filename(out, "tree", NULL)
                                                  : g_strdup(program->workload->directory);
}

char *program_warning(const Program *program) {
    g_autofree char *out = program_out_path(program);
    return file_text(out, "warning");
}

json_t *program_branches(const Program *program) {
    g_autofree char *out = program_out_path(program);
    g_autofree char *path = g_build_filename(out, "branches.json", NULL);
    return json_load_file(path, 0, NULL);
}

/* Linkers name the harness as the place of a missing kernel, which would mislead. */
static char *explain_missing_function(const Workload *workload, const char *log) {
    g_autoptr(GRegex) undefined = g_regex_new("undefined (?:reference to .|(?:hidden )?symbol:? "
                                              "`?)(\\w+)|hidden symbol .(\\w+). isn't defined",
                                              G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(undefined, log, 0, &match))
        return NULL;
    g_autofree char *name = g_match_info_fetch(match, g_match_info_get_match_count(match) - 1);
    if (strings_contain(workload->kernels, name))
        return g_strdup_printf(
            "kernel \"%s\" is missing; define uint64_t %s(void *state), not static, "
            "or correct \"kernels\" in workload.ini",
            name, name);
    if (g_str_equal(name, "workload_setup"))
        return g_strdup(
            "workload_setup is missing; define void *workload_setup(int64_t size), not static");
    if (g_str_equal(name, "workload_setup_case"))
        return g_strdup("workload_setup_case is missing; with \"cases\", define "
                        "void *workload_setup_case(const char *label), not static");
    return NULL;
}

/* A program that is being turned into a workload often still has one. */
static char *explain_own_main(const char *log) {
    if (!g_regex_match_simple("(multiple definition of|duplicate symbol:) .?main\\b", log,
                              G_REGEX_RAW, 0))
        return NULL;
    return g_strdup(
        "the workload defines main, and so does the harness; remove it, or rename it with "
        "cflags = -Dmain=own_main");
}

static char *first_lines_matching(const char *log, const char *pattern) {
    g_autoptr(GRegex) wanted = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GPtrArray) lines = strings_new();
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(wanted, log, 0, &match);
    for (; g_match_info_matches(match) && lines->len < QUOTED_LINES;
         g_match_info_next(match, NULL)) {
        g_autofree char *line = g_match_info_fetch(match, 0);
        g_ptr_array_add(lines, g_strndup(line, QUOTED_LINE_BYTES));
    }
    return lines->len ? g_strjoinv("; ", (char **)lines->pdata) : NULL;
}

static void record_failure(Program *program, const Child *make) {
    program->status = CELL_BUILD_FAILED;
    program->log = g_strdup(make->err->str);
    g_autofree char *cause = NULL;
    if (!workload_is_program(program->workload)) {
        cause = explain_missing_function(program->workload, program->log);
        cause = cause ? cause : explain_own_main(program->log);
    }
    if (!cause)
        cause = first_lines_matching(program->log,
                                     "^(?!collect2).*(error:|undefined |multiple definition|cannot "
                                     "find|: not found|No rule to make|No targets|CMake Error).*");
    if (!cause)
        cause = first_lines_matching(program->log, "^.+");
    g_autofree char *end = child_describe_end(make);
    const bool killed = !make->timed_out && WIFSIGNALED(make->wait_status) &&
                        WTERMSIG(make->wait_status) == SIGKILL;
    program->shortage = killed || make->start_errno
                            ? g_strconcat("make ", end, NULL)
                            : shortage_in_build(program->workspace, program->log);
    const char *excuse = program_setting(program, "SKIP_IF_BUILD_FAILS");
    if (*excuse)
        program->status = CELL_SKIPPED;
    program->message = cause ? g_strconcat(*excuse ? excuse : "the build failed", ": ", cause, NULL)
                             : g_strconcat("make ", end, NULL);
}

/* NULL when Make failed. */
static Child *make(Program *program, const char *goal, double timeout_s) {
    g_autoptr(GPtrArray) arguments = strings_new();
    strings_add(arguments, goal);
    strings_addf(arguments, "KIND=%s",
                 workload_is_program(program->workload) ? "program" : "kernels");
    if (program->workload->wants_lines)
        strings_add(arguments, "WANTS_LINES=yes");
    const VariantFile *file = g_str_equal(goal, "harness") ? NULL : program->variant->file;
    if (file) {
        strings_addf(arguments, "FAMILY=%s", file->family);
        strings_addf(arguments, "VARIANT=%s", file->name);
    }
    if (*program_setting(program, "OUT"))
        strings_addf(arguments, "OUT=%s", program_setting(program, "OUT"));
    g_autoptr(Child) child =
        workspace_make(program->workspace, file, arguments, program->size, timeout_s);
    if (child_succeeded(child))
        return g_steal_pointer(&child);
    record_failure(program, child);
    return NULL;
}

void program_make_harness(Program *program) {
    G_GNUC_UNUSED g_autoptr(Child) child = make(program, "harness", 0);
}

void program_describe(Program *program) {
    g_autoptr(Child) child = program->status == CELL_OK ? make(program, "describe", 0) : NULL;
    if (!child)
        return;
    g_auto(GStrv) lines = g_strsplit(child->out->str, "\n", -1);
    for (char **line = lines; *line; line++) {
        const char *equals = strstr(*line, " = ");
        if (equals)
            g_hash_table_insert(program->settings, g_strndup(*line, (gsize)(equals - *line)),
                                g_strdup(equals + 3));
    }
    const char *package = program->workload->project.package;
    program->message = *program_setting(program, "SKIP")
                           ? g_strdup(program_setting(program, "SKIP"))
                       : package ? package_absence(package)
                                 : NULL;
    if (program->message)
        program->status = CELL_SKIPPED;
}

char *program_recipe(Program *program) {
    g_autoptr(Child) child = program->status == CELL_OK ? make(program, "recipe", 0) : NULL;
    return child ? g_strdup(child->out->str) : NULL;
}

typedef struct {
    Program *program;
    double timeout_s;
    Child *child; /* NULL when Make failed */
} Making;

static void make_program(void *data) {
    Making *making = data;
    making->child = make(making->program, "program", making->timeout_s);
}

/* Beside OUT and not in it, since a build that failed may have left none. */
static char *manifest_path(const Program *program) {
    g_autofree char *name = g_strconcat(program_setting(program, "PROGRAM"), ".inputs", NULL);
    return g_build_filename(program->workspace->path, g_strdelimit(name, "/", '-'), NULL);
}

static char *training_failures(const Program *program) {
    g_autofree char *out = program_out_path(program);
    return file_text(out, "training-failures");
}

/* For other builds' training; see `alone` in harness/inputs.bash. */
static int64_t waited_ns(const Child *make) {
    static const char MARK[] = "waited_us ";
    int64_t total_us = 0;
    for (const char *at = make->out->str; (at = strstr(at, MARK)); at++)
        total_us += g_ascii_strtoll(at + strlen(MARK), NULL, 10);
    return total_us * 1000;
}

/* A program that was up to date cost what it cost when it was built. */
static void find_cost(Program *program, const char *path, const Child *make, bool rebuilt) {
    g_autofree char *cost_path = g_strconcat(path, ".build-ms", NULL);
    g_autofree char *cost = NULL;
    if (rebuilt || !g_file_get_contents(cost_path, &cost, NULL, NULL)) {
        const int64_t cost_ns = make->ended_ns - make->launched_ns - waited_ns(make);
        cost = g_strdup_printf("%.1f", (double)cost_ns / 1e6);
        g_file_set_contents(cost_path, cost, -1, NULL);
    }
    program->build_ms = g_ascii_strtod(cost, NULL);
}

void program_make(Program *program, double timeout_s) {
    if (program->status != CELL_OK)
        return;
    g_autofree char *manifest = manifest_path(program);
    g_autofree char *path =
        g_build_filename(program->workspace->path, program_setting(program, "PROGRAM"), NULL);
    if (!manifest_holds(manifest)) {
        g_unlink(path);
        g_unlink(manifest);
    }
    GStatBuf before = {0}, after = {0};
    g_stat(path, &before);
    Making making = {program, timeout_s, NULL};
    g_autoptr(Observation) observation = observe(make_program, &making, program->workspace->path);
    g_autoptr(Child) child = making.child;
    const bool built = child && g_stat(path, &after) == 0;
    const bool rebuilt = memcmp(&before.st_mtim, &after.st_mtim, sizeof after.st_mtim) != 0;
    if (built) {
        program->binary_bytes = after.st_size;
        find_cost(program, path, child, rebuilt);
    } else {
        g_unlink(path);
    }

    g_autofree char *failures = training_failures(program);
    if (failures && !program->shortage)
        program->shortage = shortage_in_workload(program->workspace, program->workload, "");
    g_autoptr(GError) error = NULL;
    if ((rebuilt || !built) && !program->shortage && !manifest_save(manifest, observation, &error))
        program->shortage = g_strdup(error->message);
}

void program_add_input_digests(const Program *program, GHashTable *digests) {
    g_autofree char *manifest = manifest_path(program);
    if (program->status != CELL_SKIPPED)
        manifest_add_digests(manifest, digests);
}

void program_share_outcome(Program *program, const Program *other) {
    program->status = other->status;
    program->message = g_strdup(other->message);
    program->log = g_strdup(other->log);
    program->build_ms = other->build_ms;
    program->binary_bytes = other->binary_bytes;
}

static CellStatus explain_training(const char *size, const char *failure, char **message) {
    if (g_str_equal(failure, "missed")) {
        *message = g_strdup_printf(
            "the profile missed the work: at size %s most of it was done in a child process that "
            "ended without saving its counts; let the child call exit or _exit",
            size);
        return CELL_BUILD_FAILED;
    }
    if (g_str_equal(failure, "unsaved")) {
        *message =
            g_strdup_printf("the profile missed the work: at size %s the program ended without "
                            "saving its counts; let it call exit, or return from main",
                            size);
        return CELL_BUILD_FAILED;
    }
    const int exit_status = (int)g_ascii_strtoll(failure, NULL, 10);
    g_autofree char *end =
        exit_status == TIMEOUT_EXIT_STATUS
            ? g_strdup("did not finish in time; look for an endless loop, or raise --timeout")
        : exit_status > SIGNAL_EXIT_BASE
            ? g_strdup_printf("was killed by a signal (%s)",
                              g_strsignal(exit_status - SIGNAL_EXIT_BASE))
            : g_strdup_printf("exited early with status %d", exit_status);
    *message =
        g_strdup_printf("there is no profile: the training process at size %s %s", size, end);
    return exit_status == TIMEOUT_EXIT_STATUS ? CELL_TIMEOUT : CELL_CRASHED;
}

CellStatus program_status_for(const Program *program, const char *kernel, const char *size,
                              char **message) {
    /* pgo/train.sh lists these. A size that is only trained on stands for all that are measured. */
    g_autofree char *failures = training_failures(program);
    g_auto(GStrv) lines = g_strsplit(failures ? failures : "", "\n", -1);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) words = g_strsplit(*line, " ", 3);
        if (g_strv_length(words) == 3 && g_str_equal(words[0], kernel) &&
            (g_str_equal(words[1], size) || !strings_contain(program->workload->sizes, words[1])))
            return explain_training(words[1], words[2], message);
    }
    *message = g_strdup(program->message);
    return program->status;
}
