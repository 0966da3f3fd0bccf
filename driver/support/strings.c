#include "driver/support/strings.h"

#include <string.h>

GPtrArray *strings_new(void) {
    return g_ptr_array_new_null_terminated(1, g_free, true);
}

void strings_add(GPtrArray *list, const char *text) {
    g_ptr_array_add(list, g_strdup(text));
}

void strings_addf(GPtrArray *list, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(list, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

bool strings_contain(const GPtrArray *list, const char *text) {
    return g_strv_contains(strings_view(list), text);
}

static int compare(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void strings_sort(GPtrArray *list) {
    g_ptr_array_sort(list, compare);
}

GPtrArray *strings_in_directory(const char *directory) {
    GPtrArray *names = strings_new();
    g_autoptr(GDir) listing = g_dir_open(directory, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (name[0] != '.')
            strings_add(names, name);
    strings_sort(names);
    return names;
}

char *file_text(const char *directory, const char *name) {
    g_autofree char *path = g_build_filename(directory, name, NULL);
    char *text;
    return g_file_get_contents(path, &text, NULL, NULL) ? g_strstrip(text) : NULL;
}
