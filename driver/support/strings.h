/* Lists of owned strings. */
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

#define LIST_SEPARATORS ", \t"

/* The items of a list that someone typed, trimmed, without empty ones. A no-break space is a space.
 */
GStrv strings_split(const char *text, const char *separators);
