#include "driver/support/files.h"

#include "driver/support/error.h"
#include "driver/support/paths.h"
#include "driver/support/strings.h"

#include <errno.h>
#include <string.h>

char *file_text(const char *directory, const char *name) {
    g_autofree char *path = g_build_filename(directory, name, NULL);
    char *text;
    return g_file_get_contents(path, &text, NULL, NULL) ? g_strstrip(text) : NULL;
}

char *file_read_shipped(const char *relative, GError **error) {
    g_autofree char *path = paths_data(relative);
    char *text = NULL;
    g_file_get_contents(path, &text, NULL, error);
    return text;
}

bool file_make_directory(const char *directory, GError **error) {
    return g_mkdir_with_parents(directory, 0777) == 0 ||
           fail(error, STATUS_FAILED, "cannot make %s: %s", directory, g_strerror(errno));
}

/* Not synced to the disk: a report can be made again from the samples. */
bool file_write(const char *directory, const char *name, const char *text, GError **error) {
    g_autofree char *path = g_build_filename(directory, name, NULL);
    return g_file_set_contents_full(
        path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0666,
        error);
}

GPtrArray *file_names_in(const char *directory) {
    GPtrArray *names = strings_new();
    g_autoptr(GDir) listing = g_dir_open(directory, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (name[0] != '.')
            strings_add(names, name);
    strings_sort(names);
    return names;
}
