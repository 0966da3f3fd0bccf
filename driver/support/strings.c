#include "driver/support/strings.h"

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

static int compare_strings(const void *a, const void *b) {
    return g_strcmp0(*(char *const *)a, *(char *const *)b);
}

void strings_sort(GPtrArray *list) {
    g_ptr_array_sort(list, compare_strings);
}

GStrv strings_split(const char *text, const char *separators) {
    g_autoptr(GString) spaced = g_string_new(text);
    g_string_replace(spaced, "\u00a0", " ", 0);
    g_auto(GStrv) items = g_strsplit_set(spaced->str, separators, -1);
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    for (char **item = items; *item != NULL; item++)
        if (*g_strstrip(*item) != '\0')
            g_strv_builder_add(list, *item);
    return g_strv_builder_end(list);
}
