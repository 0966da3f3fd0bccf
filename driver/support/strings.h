/* Lists of owned strings, and files that hold text. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* An empty list that frees its strings. Its `pdata` always ends with NULL, like a GStrv. */
GPtrArray *strings_new(void);

static inline const char *const *strings_view(const GPtrArray *list) {
    return (const char *const *)list->pdata;
}

/* Appends a copy of `text`. */
void strings_add(GPtrArray *list, const char *text);
void strings_addf(GPtrArray *list, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool strings_contain(const GPtrArray *list, const char *text);
void strings_sort(GPtrArray *list);

/* The sorted names in a directory, but for hidden ones; none when it cannot be read. */
GPtrArray *strings_in_directory(const char *directory);

/* The text of DIRECTORY/NAME without the white space around it, or NULL. The caller frees it. */
char *file_text(const char *directory, const char *name);
