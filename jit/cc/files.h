/* The files that aotjit-cc reads and writes on the way to its output. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A temporary directory. Freeing it removes its files. */
typedef struct Scratch Scratch;

Scratch *scratch_new(GError **error);
/* A new path that ends in the last part of `name`, so that a tool's messages still make sense. */
const char *scratch_path(Scratch *scratch, const char *name);
/* Returns such a path, or NULL. */
const char *scratch_write(Scratch *scratch, const char *name, GBytes *contents, GError **error);
void scratch_free(Scratch *scratch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scratch, scratch_free)

/* NULL unless it is a regular file that can be read. */
GBytes *files_read(const char *path);
bool files_start_with(GBytes *contents, const char *magic);
/* The path of a file in lib/aotjit. */
char *files_installed(const char *name);
