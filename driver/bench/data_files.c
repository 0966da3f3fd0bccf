#include "driver/bench/data_files.h"

#include "driver/support/paths.h"
#include "driver/support/stamp.h"

#include <stdlib.h>
#include <string.h>

/* In place of a digest: some process of the workload writes this file, so it is no input. */
#define WRITTEN "written"

static char *escape(const char *text) {
    return g_uri_escape_string(text, "/+", false);
}

/* Puts placeholders in an escaped path, or takes them out. Escaping leaves no braces of its own. */
static void substitute(GString *name, bool hide) {
    const char *const secrets[][2] = {{g_get_home_dir(), "/{home}/"},
                                      {g_get_user_name(), "/{user}/"},
                                      {g_get_host_name(), "/{host}/"}};
    for (size_t i = 0; i < G_N_ELEMENTS(secrets); i++) {
        g_autofree char *whole_parts = g_build_filename("/", secrets[i][0], "/", NULL);
        g_autofree char *secret = escape(whole_parts);
        if (strlen(secret) > 1)
            g_string_replace(name, hide ? secret : secrets[i][1], hide ? secrets[i][1] : secret, 0);
    }
}

/* What follows `directory` and a slash in `path`, or NULL. */
static const char *within(const char *path, const char *directory) {
    const size_t length = directory ? strlen(directory) : 0;
    return length && strncmp(path, directory, length) == 0 && path[length] == '/'
               ? path + length + 1
               : NULL;
}

static char *name_of(const char *path, const Workload *workload) {
    g_autofree char *real = realpath(workload->directory, NULL);
    const char *relative = within(path, real);
    if (!relative)
        relative = within(path, workload->directory);
    g_autofree char *escaped = escape(relative ? relative : path);
    GString *name = g_string_new(escaped);
    if (!relative || g_str_has_prefix(relative, ".."))
        substitute(name, true);
    return g_string_free(name, false);
}

static char *path_of(const char *name, const Workload *workload) {
    g_autoptr(GString) escaped = g_string_new(name);
    substitute(escaped, false);
    g_autofree char *path = g_uri_unescape_string(escaped->str, NULL);
    return path && g_path_is_absolute(path) ? g_steal_pointer(&path)
                                            : g_build_filename(workload->directory, path, NULL);
}

/* The suite's own files go with its version. A runtime looks for much that is not there. */
static bool is_data(const Input *input, const char *name) {
    g_autofree char *peers = paths_data("peers"), *real_peers = realpath(peers, NULL);
    if (!input->opened || strstr(input->path, "/lib/aotjit/") || within(input->path, real_peers))
        return false;
    return !g_path_is_absolute(name) || !g_str_equal(input->stamp, STAMP_MISSING);
}

void data_files_add(json_t *files, const Workload *workload, const Observation *observation) {
    if (!json_is_object(json_object_get(files, workload->name)))
        json_object_set_new(files, workload->name, json_object());
    json_t *digests = json_object_get(files, workload->name);
    for (guint i = 0; i < observation->inputs->len; i++) {
        const Input *input = observation->inputs->pdata[i];
        g_autofree char *name = name_of(input->path, workload);
        if (json_object_get(digests, name) || !is_data(input, name))
            continue;
        g_autofree char *now = stamp_of(input->path, input->listed);
        g_autofree char *digest = stamp_digest(input->path);
        if (input->listed || !g_file_test(input->path, G_FILE_TEST_IS_DIR))
            field_set(digests, name, g_str_equal(now, input->stamp) ? digest : "changed");
    }
    GHashTableIter each;
    g_hash_table_iter_init(&each, observation->written);
    for (void *path; g_hash_table_iter_next(&each, &path, NULL);) {
        g_autofree char *name = name_of(path, workload);
        if (json_object_get(digests, name) ||
            (!g_path_is_absolute(name) && g_file_test(path, G_FILE_TEST_EXISTS)))
            field_set(digests, name, WRITTEN);
    }
}

char *data_files_changed(json_t *files, const Workload *workload) {
    json_t *digests = json_object_get(files, workload->name), *digest;
    const char *name;
    json_object_foreach(digests, name, digest) {
        if (g_strcmp0(json_string_value(digest), WRITTEN) == 0)
            continue;
        g_autofree char *path = path_of(name, workload), *now = stamp_digest(path);
        if (g_strcmp0(json_string_value(digest), now) != 0)
            return g_steal_pointer(&path);
    }
    return NULL;
}
