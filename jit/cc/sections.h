/* Reads a 64-bit ELF file. Anything else, or a damaged one, has no sections. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The contents of the section, or NULL. */
GBytes *sections_find(GBytes *file, const char *name);
bool sections_include(GBytes *file, const char *name);
/* A hash of the symbols that it defines for other files, in whatever order. */
guint32 sections_hash_symbols(GBytes *file);
/* Writes the seal of an executable that runs in the VM. */
bool sections_seal(const char *path, GError **error);
