#include "driver/text/files.h"

#include "driver/support/error.h"
#include "driver/support/paths.h"

#include <errno.h>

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
