#include "driver/workload/tree.h"

#include "driver/support/files.h"
#include "driver/support/paths.h"
#include "driver/support/stamp.h"
#include "driver/support/strings.h"
#include "driver/workload/package.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FILES = 100000, MAX_GIGABYTES = 2 };

#define LEFT_OUT                                                                                   \
    "(^|/)(\\.(git|hg|svn)|CMakeCache\\.txt|CMakeFiles|config\\.cache|[^/]*\\.(o|lo|gcda))$"

typedef struct {
    const Workload *workload;
    GRegex *left_out;
    char *builds; /* our own build directory, which may be inside */
    int64_t bytes;
} Walk;

static char *path_of(const Workload *workload, const char *file) {
    const char *rest = g_str_has_prefix(file, UPSTREAM) ? file + strlen(UPSTREAM) : NULL;
    if (!workload->project.package || !rest || (*rest && *rest != '/'))
        return g_build_filename(workload->directory, file, NULL);
    g_autofree char *package = package_directory(workload->project.package);
    return g_build_filename(package, rest, NULL);
}

/* Only such a link means the same in a copy. Any other is replaced by what it leads to, if
 * anything. */
static bool stays_a_link(const Workload *workload, const char *path) {
    g_autofree char *target = g_file_read_link(path, NULL);
    if (!target)
        return false;
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *reached = g_build_filename(folder, target, NULL);
    g_autofree char *inner = project_inner_path(workload->directory, reached, NULL);
    g_autofree char *plain = g_canonicalize_filename(reached, NULL);
    return !g_path_is_absolute(target) && (inner || g_str_equal(plain, workload->directory));
}

/* `results` or `plots`, as `aotjit bench` leaves them. */
static bool holds_runs(const char *path) {
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *latest = g_build_filename(path, "..", "results", "latest", NULL);
    return (g_str_equal(name, "results") || g_str_equal(name, "plots")) &&
           g_file_test(latest, G_FILE_TEST_IS_SYMLINK);
}

static bool is_left_out(const Walk *walk, const char *file, const char *path) {
    return g_regex_match(walk->left_out, file, 0, NULL) ||
           g_str_equal(file, walk->workload->project.program) || g_str_equal(path, walk->builds) ||
           holds_runs(path);
}

static bool add_folder(Walk *walk, const char *folder, GError **error) {
    const Workload *workload = walk->workload;
    g_autofree char *folder_path = path_of(workload, folder);
    g_autoptr(GDir) entries = g_dir_open(folder_path, 0, error);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *file = g_build_filename(folder, name, NULL);
        g_autofree char *path = path_of(workload, file);
        const bool is_link = stays_a_link(workload, path);
        GStatBuf status = {0};
        if (is_left_out(walk, file, path) ||
            !(is_link ||
              (g_stat(path, &status) == 0 && (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode)))))
            continue;
        strings_add(workload->project.files, file);
        walk->bytes += status.st_size;
        if (workload->project.files->len > MAX_FILES || walk->bytes > (int64_t)MAX_GIGABYTES << 30)
            return fail(
                error, STATUS_USAGE,
                "%s: more than the limit of %d files or %d GiB, all of which each variant "
                "would copy; run in the project's own directory, and keep large data outside",
                workload->directory, MAX_FILES, MAX_GIGABYTES);
        if (S_ISDIR(status.st_mode) && !add_folder(walk, file, error))
            return false;
    }
    return entries != NULL;
}

/* One that is not there skips the cells, and so is no error. */
static bool add_package(Walk *walk, GError **error) {
    const Project *project = &walk->workload->project;
    g_autofree char *path = path_of(walk->workload, UPSTREAM);
    if (!project->package || !g_file_test(path, G_FILE_TEST_IS_DIR))
        return true;
    strings_add(project->files, UPSTREAM);
    return add_folder(walk, UPSTREAM, error);
}

static void hash_text(GChecksum *hash, const char *text) {
    g_checksum_update(hash, (const guchar *)(text ? text : ""),
                      text ? (gssize)strlen(text) + 1 : 1);
}

/* workload.ini is not in it, so that other sizes or variants build nothing again. */
static char *hash_of(const Workload *workload) {
    const Project *project = &workload->project;
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    hash_text(hash, project->build);
    hash_text(hash, project->program);
    for (const char *const *file = strings_view(project->files); *file; file++) {
        if (g_str_equal(*file, "workload.ini") || g_str_equal(*file, "claims.ini"))
            continue;
        g_autofree char *path = path_of(workload, *file);
        g_autofree char *content = stays_a_link(workload, path) ? g_file_read_link(path, NULL)
                                   : g_file_test(path, G_FILE_TEST_IS_REGULAR) ? stamp_digest(path)
                                                                               : NULL;
        hash_text(hash, *file);
        hash_text(hash, content);
        hash_text(hash, g_file_test(path, G_FILE_TEST_IS_EXECUTABLE) ? "executable" : NULL);
    }
    return g_strdup(g_checksum_get_string(hash));
}

bool tree_list(Workload *workload, GError **error) {
    Project *project = &workload->project;
    g_autoptr(GRegex) left_out = g_regex_new(LEFT_OUT, G_REGEX_RAW, 0, NULL);
    g_autofree char *builds = paths_builds();
    g_autofree char *plain_builds = g_canonicalize_filename(builds, NULL);
    Walk walk = {workload, left_out, plain_builds, 0};
    if (!add_folder(&walk, "", error) || !add_package(&walk, error))
        return false;
    strings_sort(project->files);
    project->hash = hash_of(workload);
    return true;
}

static bool copy_file(const Workload *workload, const char *path, const char *copy,
                      GError **error) {
    const bool is_link = stays_a_link(workload, path);
    if (!is_link && g_file_test(path, G_FILE_TEST_IS_DIR))
        return file_make_directory(copy, error);
    g_autoptr(GFile) from = g_file_new_for_path(path);
    g_autoptr(GFile) to = g_file_new_for_path(copy);
    GStatBuf status;
    if (!g_file_copy(from, to,
                     G_FILE_COPY_ALL_METADATA | (is_link ? G_FILE_COPY_NOFOLLOW_SYMLINKS : 0), NULL,
                     NULL, NULL, error))
        return false;
    /* The original may be read-only, to be safe from us. */
    return is_link ||
           (g_stat(copy, &status) == 0 && g_chmod(copy, status.st_mode | S_IWUSR) == 0) ||
           fail(error, STATUS_FAILED, "%s: %s", copy, g_strerror(errno));
}

bool tree_copy(const Workload *workload, const char *target, GError **error) {
    if (!file_make_directory(target, error))
        return false;
    for (const char *const *file = strings_view(workload->project.files); *file; file++) {
        g_autofree char *path = path_of(workload, *file);
        g_autofree char *copy = g_build_filename(target, *file, NULL);
        if (!copy_file(workload, path, copy, error))
            return false;
    }
    return true;
}
