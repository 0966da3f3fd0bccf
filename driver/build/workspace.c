#include "driver/build/workspace.h"

#include "driver/build/environment.h"
#include "driver/machine/cpu.h"
#include "driver/support/files.h"
#include "driver/support/paths.h"
#include "driver/support/quote.h"
#include "driver/support/strings.h"
#include "driver/workload/sources.h"
#include "driver/workload/tree.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { BUILD_TIMEOUT_S = 3600 };

void workspace_remove(const char *path) {
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        g_free(child_output((const char *[]){"rm", "-rf", "--", path, NULL}));
}

static bool fail_on(const char *path, GError **error) {
    return fail(error, STATUS_FAILED, "%s: %s", path, g_strerror(errno));
}

/* Takes the first of the workload's directories that no other aotjit holds. */
static bool claim(Workspace *workspace, const Workload *workload, GError **error) {
    g_autofree char *builds = paths_builds();
    if (strpbrk(builds, UNUSABLE_IN_BUILD_PATHS))
        return fail(
            error, STATUS_USAGE,
            "%s: cannot build in a path with %% or a comma; set AOTJIT_BUILD_DIR to another",
            builds);
    if (g_mkdir_with_parents(builds, 0777) != 0)
        return fail(error, STATUS_FAILED, "%s: %s; set AOTJIT_BUILD_DIR to a writable directory",
                    builds, g_strerror(errno));
    /* So that each file in there has the one path, by which it is known for ours. */
    g_autofree char *real_builds = realpath(builds, NULL);
    g_autofree char *name = g_strndup(workload->name, 40);
    g_strcanon(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-", '_');
    g_autofree char *programs = paths_programs();
    g_autofree char *places = g_strconcat(workload->directory, "\n", programs, NULL);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, places, -1);
    for (int slot = 0;; slot++) {
        g_autofree char *path =
            g_strdup_printf("%s/%s-%.8s-%d", real_builds ? real_builds : builds, name, hash, slot);
        g_autofree char *lock_path = g_strconcat(path, ".lock", NULL);
        int lock = open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
        if (lock < 0)
            return fail_on(lock_path, error);
        if (flock(lock, LOCK_EX | LOCK_NB) == 0) {
            *workspace = (Workspace){g_steal_pointer(&path), lock};
            return true;
        }
        if (errno != EWOULDBLOCK)
            return fail_on(lock_path, error);
        close(lock);
    }
}

static void append_array(GString *script, const char *name, const GPtrArray *words) {
    g_autofree char *quoted = quote_words(strings_view(words));
    g_string_append_printf(script, "%s=(%s)\n", name, quoted);
}

static void append_word(GString *script, const char *name, const char *word) {
    g_autofree char *quoted = g_shell_quote(word ? word : "");
    g_string_append_printf(script, "%s=%s\n", name, quoted);
}

/* What harness/inputs.bash reads. Its first line makes it differ whenever all must be rebuilt. */
static char *inputs_script(const Workload *workload) {
    g_autofree char *hash = sources_hash(workload);
    g_autofree char *cpu = cpu_identity();
    g_autofree char *environment = environment_identity();
    GString *script = g_string_new(NULL);
    g_string_printf(script, "# sources %s, CPU %s, environment %s\n", hash, cpu, environment);
    append_word(script, "directory", workload->directory);
    append_word(script, "has_cases", workload->has_cases ? "yes" : NULL);
    append_word(script, "size_macro", workload->size_macro);
    append_word(script, "program", workload->project.program);
    append_word(script, "build", workload->project.build);
    append_word(script, "package", workload->project.package);
    append_word(script, "input", workload->project.input);
    append_array(script, "arguments", workload->project.arguments);
    /* A compiler would take a file named -x.c for an option. */
    g_autoptr(GPtrArray) sources = strings_new();
    for (const char *const *file = strings_view(workload->sources); *file; file++)
        strings_addf(sources, "%s%s", **file == '-' || **file == '@' ? "./" : "", *file);
    append_array(script, "sources", sources);
    append_array(script, "cflags", workload->cflags);
    append_array(script, "libs", workload->libs);
    append_array(script, "kernels", workload->kernels);
    append_array(script, "train", workload->train);
    return g_strchomp(g_string_free(script, false));
}

static bool add_link(const Workspace *workspace, const char *name, const char *target,
                     GError **error) {
    g_autofree char *path = g_build_filename(workspace->path, name, NULL);
    unlink(path);
    return symlink(target, path) == 0 || fail_on(path, error);
}

static bool furnish(const Workspace *workspace, const Workload *workload, GError **error) {
    g_autofree char *inputs = inputs_script(workload);
    g_autofree char *old_inputs = file_text(workspace->path, "inputs.sh");
    if (g_strcmp0(inputs, old_inputs) != 0) {
        workspace_remove(workspace->path);
        g_autofree char *variants = g_build_filename(workspace->path, "variants", NULL);
        if (g_mkdir_with_parents(variants, 0755) != 0)
            return fail_on(variants, error);
        g_autofree char *source = g_build_filename(workspace->path, "source", NULL);
        if (workload_is_program(workload) && !tree_copy(workload, source, error))
            return false;
        if (!file_write(workspace->path, "inputs.sh", inputs, error))
            return false;
    }
    g_autofree char *suite = paths_data("");
    g_autofree char *programs = paths_programs();
    return add_link(workspace, "suite", suite, error) &&
           add_link(workspace, "bin", programs, error) &&
           add_link(workspace, "workload", workload->directory, error);
}

Workspace *workspace_open(const Workload *workload, GError **error) {
    Workspace *workspace = g_new(Workspace, 1);
    *workspace = (Workspace){NULL, -1};
    if (claim(workspace, workload, error) && furnish(workspace, workload, error))
        return workspace;
    workspace_close(workspace);
    return NULL;
}

void workspace_close(Workspace *workspace) {
    if (workspace->lock >= 0)
        close(workspace->lock);
    g_free(workspace->path);
    g_free(workspace);
}

bool workspace_add_variant(const Workspace *workspace, const VariantFile *file, GError **error) {
    g_autofree char *name = g_strconcat("variants/", file->name, ".mk", NULL);
    return add_link(workspace, name, file->path, error);
}

Child *workspace_make(const Workspace *workspace, const VariantFile *variant,
                      const GPtrArray *arguments, const char *size, double timeout_s) {
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_strv_builder_add_many(command, "make", "--no-builtin-rules", "--no-builtin-variables",
                            "--silent", "--file=suite/harness/build.mk", NULL);
    g_strv_builder_addv(command, (const char **)strings_view(arguments));
    g_auto(GStrv) argv = g_strv_builder_end(command);

    g_auto(GStrv) environment = environment_for_build(variant);
    g_autofree char *timeout = g_strdup_printf("%.3f", timeout_s);
    environment = g_environ_setenv(environment, "TIMEOUT_S", timeout, true);
    environment = g_environ_setenv(environment, "AOTJIT_SIZE", size ? size : "", true);
    return child_run(&(ChildSpec){.argv = (const char **)argv,
                                  .environment = (const char **)environment,
                                  .directory = workspace->path,
                                  .timeout_s = BUILD_TIMEOUT_S + timeout_s});
}
