#include "driver/workload/package.h"

#include "driver/support/files.h"
#include "driver/support/paths.h"

#define FOLDER "sources"

char *package_directory(const char *name) {
    g_autofree char *sources = paths_data(FOLDER);
    return g_build_filename(sources, name, NULL);
}

static bool is_there(const char *name) {
    g_autofree char *directory = package_directory(name);
    return g_file_test(directory, G_FILE_TEST_IS_DIR);
}

static char *record_of(const char *name, const char *suffix) {
    g_autofree char *sources = paths_data(FOLDER);
    g_autofree char *file = g_strconcat(name, suffix, NULL);
    return file_text(sources, file);
}

char *package_with_version(const char *name) {
    g_autofree char *version = record_of(name, ".version");
    return is_there(name) ? g_strjoin(" ", name, version ? version : "of unknown version", NULL)
                          : NULL;
}

char *package_absence(const char *name) {
    if (is_there(name))
        return NULL;
    g_autofree char *reason = record_of(name, ".missing");
    return g_strdup_printf("the source of %s %s%s; run `make programs`", name,
                           reason ? "could not be had: " : "has not been fetched",
                           reason ? reason : "");
}
