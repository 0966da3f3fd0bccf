/* INI files as people save them: a byte order mark, any line ending, `=` or `:`, indentation,
 * whole-line comments after `#` or `;`, and lines of any length. */
#pragma once

#include <glib.h>

enum { INI_MAX_BYTES = 1 << 20 };

typedef struct {
    char *section; /* "" before the first header */
    char *key;     /* in lower case */
    char *value;   /* trimmed, but with any trailing comment: see ini_strip_comment */
    int line;
} IniEntry;

/* The UTF-8 text of a file of at most INI_MAX_BYTES, or NULL with a usage error. */
char *ini_read_text(const char *path, GError **error);

/* An array of IniEntry in file order, repeated keys included, or NULL with a usage error that
 * starts with `file_name` and the line. */
GArray *ini_parse_text(const char *text, const char *file_name, GError **error);

/* Cuts `value` in place at a `#` or `;` that starts a word, and returns it. */
char *ini_strip_comment(char *value);
