/* Two ways to tell whether a file has changed. The caller frees each result, which is one word. */
#pragma once

#include <stdbool.h>

#define STAMP_MISSING "missing"

/* Quick, and differs whenever the file was touched, even if its time was put back. That of a
 * directory covers the names in it if it is `listed`. */
char *stamp_of(const char *path, bool listed);

/* Of a file's contents or a directory's names, so a copy has the same. A file too large to read in
 * a moment goes by its size and time. For one thread only. */
char *stamp_digest(const char *path);
