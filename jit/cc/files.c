#include "jit/cc/files.h"

#include <glib/gstdio.h>

struct Scratch {
    char *directory;
    GPtrArray *paths; /* each in a directory of its own */
};

static void remove_with_directory(gpointer path) {
    g_autofree char *directory = g_path_get_dirname(path);
    g_unlink(path);
    g_rmdir(directory);
    g_free(path);
}

Scratch *scratch_new(GError **error) {
    char *directory = g_dir_make_tmp("aotjit-cc-XXXXXX", error);
    if (!directory)
        return NULL;
    Scratch *scratch = g_new(Scratch, 1);
    *scratch = (Scratch){directory, g_ptr_array_new_with_free_func(remove_with_directory)};
    return scratch;
}

const char *scratch_path(Scratch *scratch, const char *name) {
    g_autofree char *directory = g_strdup_printf("%s/%u", scratch->directory, scratch->paths->len);
    g_autofree char *last_part = g_path_get_basename(name);
    g_mkdir(directory, S_IRWXU);
    char *path = g_build_filename(directory, last_part, NULL);
    g_ptr_array_add(scratch->paths, path);
    return path;
}

const char *scratch_write(Scratch *scratch, const char *name, GBytes *contents, GError **error) {
    const char *path = scratch_path(scratch, name);
    bool is_written = g_file_set_contents_full(path, g_bytes_get_data(contents, NULL),
                                               (gssize)g_bytes_get_size(contents),
                                               G_FILE_SET_CONTENTS_NONE, S_IRUSR | S_IWUSR, error);
    return is_written ? path : NULL;
}

void scratch_free(Scratch *scratch) {
    g_ptr_array_unref(scratch->paths);
    g_rmdir(scratch->directory);
    g_free(scratch->directory);
    g_free(scratch);
}

GBytes *files_read(const char *path) {
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    return file ? g_mapped_file_get_bytes(file) : NULL;
}

bool files_start_with(GBytes *contents, const char *magic) {
    return contents && g_bytes_get_size(contents) >= strlen(magic) &&
           memcmp(g_bytes_get_data(contents, NULL), magic, strlen(magic)) == 0;
}

char *files_installed(const char *name) {
    g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *path = g_build_filename(self, "../../lib/aotjit", name, NULL);
    return g_canonicalize_filename(path, NULL);
}
