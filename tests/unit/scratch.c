#include "tests/unit/scratch.h"

#include <criterion/criterion.h>
#include <ftw.h>
#include <glib.h>
#include <stdio.h>
#include <unistd.h>

static char *directory;

void scratch_enter(void) {
    directory = g_dir_make_tmp("aotjit [unit] XXXXXX", NULL);
    cr_assert(directory && chdir(directory) == 0);
}

static int remove_entry(const char *path, const struct stat *status G_GNUC_UNUSED,
                        int kind G_GNUC_UNUSED, struct FTW *place G_GNUC_UNUSED) {
    return remove(path);
}

void scratch_leave(void) {
    nftw(directory, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    g_free(directory);
}

void scratch_write(const char *path, const char *text) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0777);
    FILE *file = fopen(path, "w");
    cr_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}
