#include "driver/workload/project.h"

#include <gio/gio.h>
#include <stdlib.h>

void project_clear(Project *project) {
    g_free(project->program);
    g_free(project->build);
    g_free(project->input);
    g_free(project->package);
    g_free(project->typed);
    g_free(project->hash);
    g_ptr_array_unref(project->arguments);
    g_ptr_array_unref(project->outputs);
    g_ptr_array_unref(project->files);
}

char *project_inner_path(const char *directory, const char *path, GError **error) {
    g_autoptr(GFile) root = g_file_new_for_path(directory);
    g_autoptr(GFile) file = g_file_resolve_relative_path(root, path);
    char *inner = g_file_get_relative_path(root, file);
    if (!inner)
        g_set_error(
            error, AOTJIT_ERROR, STATUS_USAGE,
            "\"%s\" is not a file inside the project's directory, of which each variant has "
            "its own copy",
            path);
    return inner;
}

char *project_redirect(const char *directory, const char *word) {
    if (g_str_has_prefix(word, "../"))
        return g_build_filename(directory, word, NULL);
    g_autofree char *real = realpath(directory, NULL);
    g_autofree char *logical_name = g_regex_escape_string(directory, -1);
    g_autofree char *real_name = g_regex_escape_string(real ? real : directory, -1);
    g_autofree char *pattern = g_strdup_printf("(^-\\w|^|[^\\w./-])(?:%s|%s)(?![\\w.-]|/\\.\\./)",
                                               logical_name, real_name);
    g_autoptr(GRegex) inside = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    return g_regex_replace(inside, word, -1, 0, "\\1.", 0, NULL);
}

char *project_fill(const char *text, const char *size) {
    GString *filled = g_string_new(text);
    g_string_replace(filled, "{case}", "{size}", 0);
    g_string_replace(filled, "{size}", size, 0);
    return g_string_free(filled, false);
}
