/* Whole text files. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A file that ships with the suite, named as for paths_data. The caller frees the text. */
char *file_read_shipped(const char *relative, GError **error);

bool file_make_directory(const char *directory, GError **error);

/* Replaces DIRECTORY/NAME atomically. */
bool file_write(const char *directory, const char *name, const char *text, GError **error);
