#include "driver/workload/revision.h"

#include "driver/support/child.h"
#include "driver/support/files.h"
#include "driver/support/paths.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

enum { COMMIT_DIGITS = 12 };

/* `index` takes the place of the repository's own, unless it is NULL. A hook's variables, which
 * would name another repository, are dropped. */
static Child *run_git(const char *directory, const char *index, const char *const *words) {
    g_auto(GStrv) environment = g_get_environ();
    static const char *const dropped[] = {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE",
                                          "GIT_PREFIX"};
    for (size_t i = 0; i < G_N_ELEMENTS(dropped); i++)
        environment = g_environ_unsetenv(environment, dropped[i]);
    if (index)
        environment = g_environ_setenv(environment, "GIT_INDEX_FILE", index, true);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "git", "--no-optional-locks", "-c",
                            "core.sparseCheckout=false", "-c", "core.splitIndex=false", NULL);
    g_strv_builder_addv(builder, (const char **)words);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    return child_run(&(ChildSpec){.argv = (const char **)argv,
                                  .environment = (const char **)environment,
                                  .directory = directory});
}

/* Its output without the last line feed, or NULL with what it said. */
static char *git_output(const char *directory, const char *index, const char *const *words,
                        GError **error) {
    g_autoptr(Child) git = run_git(directory, index, words);
    if (child_succeeded(git))
        return g_strndup(git->out->str,
                         git->out->len - (gsize)g_str_has_suffix(git->out->str, "\n"));
    g_autofree char *end = child_describe_end(git);
    g_set_error(error, AOTJIT_ERROR, STATUS_USAGE, "git %s %s%s%s", words[0], end,
                git->err->len > 0 ? ": " : "", g_strchomp(git->err->str));
    return NULL;
}

#define GIT(directory, index, error, ...)                                                          \
    git_output(directory, index, (const char *const[]){__VA_ARGS__, NULL}, error)

char *revision_current(const Workload *workload) {
    g_autofree char *tracked =
        GIT(workload->directory, NULL, NULL, "ls-tree", "--name-only", "HEAD");
    if (!tracked || !*tracked)
        return NULL;
    g_autofree char *commit = GIT(workload->directory, NULL, NULL, "rev-parse", "HEAD");
    g_autofree char *changes =
        GIT(workload->directory, NULL, NULL, "status", "--porcelain", "--untracked-files=no", ".");
    return commit && changes
               ? g_strdup_printf("%.*s%s", COMMIT_DIGITS, commit, *changes ? "-dirty" : "")
               : NULL;
}

/* Into a folder of its own that is then renamed, so that a copy is whole if it is there at all. */
static bool check_out(const char *top, const char *commit, const char *copy, GError **error) {
    if (g_file_test(copy, G_FILE_TEST_IS_DIR))
        return true;
    g_autofree char *parent = g_path_get_dirname(copy);
    g_autofree char *scratch = g_build_filename(parent, ".XXXXXX", NULL);
    if (!file_make_directory(parent, error))
        return false;
    if (!g_mkdtemp(scratch))
        return fail(error, STATUS_FAILED, "%s: %s", parent, g_strerror(errno));
    g_autofree char *index = g_build_filename(scratch, "index", NULL);
    g_autofree char *tree = g_strconcat(scratch, "/tree/", NULL);
    g_autofree char *read = GIT(top, index, error, "read-tree", commit);
    g_autofree char *written =
        read ? GIT(top, index, error, "checkout-index", "--all", "--prefix", tree) : NULL;
    if (written)
        g_rename(tree, copy); /* which fails if another aotjit was quicker */
    g_free(child_output((const char *[]){"rm", "-rf", "--", scratch, NULL}));
    return written != NULL;
}

/* The workload's directory in a copy of `commit`. The whole tree is there, for paths that start
 * with "..". */
static char *copy_of(const Workload *workload, const char *commit, GError **error) {
    g_autofree char *top = GIT(workload->directory, NULL, error, "rev-parse", "--show-toplevel");
    g_autofree char *inner =
        top ? GIT(workload->directory, NULL, error, "rev-parse", "--show-prefix") : NULL;
    g_autofree char *builds = paths_builds();
    g_autofree char *copy = g_build_filename(builds, "revisions", commit, NULL);
    return inner && check_out(top, commit, copy, error) ? g_build_filename(copy, inner, NULL)
                                                        : NULL;
}

static Workload *load_copy(const Workload *workload, const char *commit, GError **error) {
    g_autofree char *directory = copy_of(workload, commit, error);
    if (!directory)
        return NULL;
    g_autofree char *needed =
        g_build_filename(directory, workload->options ? NULL : "workload.ini", NULL);
    if (!g_file_test(needed, G_FILE_TEST_EXISTS)) {
        g_set_error(error, AOTJIT_ERROR, STATUS_USAGE, "commit %.*s does not have this workload",
                    COMMIT_DIGITS, commit);
        return NULL;
    }
    return workload_load_twin(workload, directory, error);
}

Workload *revision_load(const Workload *workload, const char *revision, GError **error) {
    g_autofree char *wanted = g_strconcat(revision, "^{commit}", NULL);
    g_autofree char *commit =
        GIT(workload->directory, NULL, error, "rev-parse", "--verify", "--end-of-options", wanted);
    Workload *old = commit ? load_copy(workload, commit, error) : NULL;
    if (old)
        old->commit = g_strndup(commit, COMMIT_DIGITS);
    else
        g_prefix_error(error, "--against \"%s\": %s: ", revision, workload->name);
    return old;
}
