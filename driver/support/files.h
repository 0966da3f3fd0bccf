/* Whole text files, and directories. The caller frees what is returned. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The text of DIRECTORY/NAME without the white space around it, or NULL. */
char *file_text(const char *directory, const char *name);

/* A file that ships with the suite, named as for paths_data. */
char *file_read_shipped(const char *relative, GError **error);

/* Replaces DIRECTORY/NAME atomically. */
bool file_write(const char *directory, const char *name, const char *text, GError **error);

/* With its parents, unless it is there. */
bool file_make_directory(const char *directory, GError **error);

/* The sorted names in a directory, but for hidden ones; none when it cannot be read. */
GPtrArray *file_names_in(const char *directory);
