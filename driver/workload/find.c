#include "driver/workload/find.h"

#include "driver/support/files.h"
#include "driver/support/paths.h"
#include "driver/support/private.h"
#include "driver/support/strings.h"
#include "driver/support/suggest.h"

#include <stdlib.h>

/* Each workload of a run holds a file open, to lock its build directory. */
enum { MAX_WORKLOADS = 900, MAX_DEPTH = 4 };

static bool holds_workload(const char *directory) {
    g_autofree char *ini = g_build_filename(directory, "workload.ini", NULL);
    return g_file_test(ini, G_FILE_TEST_EXISTS);
}

static void add_workloads_under(const char *folder, int depth, GPtrArray *directories) {
    g_autoptr(GPtrArray) names = file_names_in(folder);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        if (holds_workload(path))
            strings_add(directories, path);
        else if (depth < MAX_DEPTH)
            add_workloads_under(path, depth + 1, directories);
    }
}

static GPtrArray *bundled_directories(void) {
    GPtrArray *directories = strings_new();
    static const char *const folders[] = {"programs", "benchmarks/held-out", "workloads"};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *link = paths_data(folders[i]);
        g_autofree char *folder = realpath(link, NULL);
        if (folder)
            add_workloads_under(folder, 1, directories);
    }
    return directories;
}

static const char *find_directory(const char *name, const GPtrArray *bundled, GError **error) {
    if (holds_workload(name))
        return name;
    if (g_file_test(name, G_FILE_TEST_IS_DIR)) {
        g_set_error(
            error, AOTJIT_ERROR, STATUS_USAGE,
            "%s: there is no workload.ini in this directory; `aotjit new DIR` writes an example",
            name);
        return NULL;
    }
    g_autoptr(GPtrArray) names = strings_new();
    for (guint i = 0; i < bundled->len; i++) {
        g_ptr_array_add(names, g_path_get_basename(bundled->pdata[i]));
        if (g_str_equal(name, names->pdata[i]))
            return bundled->pdata[i];
    }
    g_autofree char *hint = g_file_test(name, G_FILE_TEST_EXISTS)
                                ? g_strdup("; give the workload's directory, not a file")
                                : suggest(name, strings_view(names));
    g_set_error(error, AOTJIT_ERROR, STATUS_USAGE, "no directory or bundled workload \"%s\"%s",
                name, hint);
    return NULL;
}

/* Takes `added`. The same directory twice counts once. */
static bool add_distinct(GPtrArray *workloads, Workload *added, GError **error) {
    g_autoptr(Workload) workload = added;
    for (guint i = 0; i < workloads->len; i++) {
        const Workload *other = workloads->pdata[i];
        if (g_str_equal(other->name, workload->name))
            return g_str_equal(other->directory, workload->directory) ||
                   fail(error, STATUS_USAGE, "%s and %s are both named \"%s\"; rename one",
                        other->directory, workload->directory, other->name);
    }
    if (workloads->len == MAX_WORKLOADS)
        return fail(error, STATUS_USAGE, "more than the limit of %d workloads in a run",
                    MAX_WORKLOADS);
    g_ptr_array_add(workloads, g_steal_pointer(&workload));
    return true;
}

static int core_first(const void *a, const void *b) {
    return ((*(Workload *const *)b)->set == SET_CORE) - ((*(Workload *const *)a)->set == SET_CORE);
}

GPtrArray *workloads_find(const char *const *names, WorkloadSet widest, GError **error) {
    g_autoptr(GPtrArray) bundled = bundled_directories();
    g_autoptr(GPtrArray) workloads = g_ptr_array_new_with_free_func((GDestroyNotify)workload_free);
    for (const char *const *name = *names ? names : strings_view(bundled); *name; name++) {
        g_autofree char *path = holds_workload(*name) ? g_strdup(*name) : private_expand(*name);
        const char *directory = find_directory(path, bundled, error);
        Workload *workload = directory ? workload_load(directory, error) : NULL;
        if (!workload)
            return NULL;
        workload->bundled = strings_contain(bundled, workload->directory);
        if (!*names && workload->set > widest)
            workload_free(workload);
        else if (!add_distinct(workloads, workload, error))
            return NULL;
    }
    if (!*names)
        g_ptr_array_sort(workloads, core_first);
    return g_steal_pointer(&workloads);
}
