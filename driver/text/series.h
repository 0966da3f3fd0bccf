/* Reads a series of times, one a line. */
#pragma once

#include <glib.h>

/* At least one double, each finite and not negative. Blank lines, `#` comments, CRLF and a byte
 * order mark are allowed; anything else is a usage error that names the line. */
GArray *series_read(const char *path, GError **error);
