#include "driver/support/paths.h"

#include <glib.h>
#include <string.h>
#include <unistd.h>

char *paths_programs(void) {
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    return g_path_get_dirname(program ? program : "");
}

static char *under_prefix(const char *folder, const char *relative) {
    g_autofree char *programs = paths_programs();
    g_autofree char *prefix = g_path_get_dirname(programs);
    return g_build_filename(prefix, folder, relative, NULL);
}

char *paths_data(const char *relative) {
    return under_prefix("share/aotjit", relative);
}

char *paths_vm(const char *name) {
    return under_prefix("lib/aotjit", name);
}

char *paths_builds(void) {
    const char *chosen = g_getenv("AOTJIT_BUILD_DIR");
    if (chosen && *chosen)
        return g_canonicalize_filename(chosen, NULL);
    g_autofree char *in_checkout = under_prefix("workload-builds", NULL);
    if (access(in_checkout, W_OK) == 0 && !strpbrk(in_checkout, UNUSABLE_IN_BUILD_PATHS))
        return g_steal_pointer(&in_checkout);
    return g_build_filename(g_get_user_cache_dir(), "aotjit", NULL);
}

char *paths_program_results(const char *workload) {
    return g_build_filename(g_get_user_data_dir(), "aotjit", workload, NULL);
}
