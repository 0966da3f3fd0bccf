/* Reads series of times that were measured elsewhere. */
#pragma once

#include <glib.h>

#define STANDARD_INPUT "-"

typedef struct {
    char *name;    /* within its file; NULL where the file is just this series */
    GArray *times; /* at least one double, each finite and not negative */
} TimeSeries;

/* At least one TimeSeries, from a file with one time a line or from the JSON of JMH or hyperfine.
 * Anything else is a usage error that names the place. */
GPtrArray *series_read(const char *path, GError **error);
