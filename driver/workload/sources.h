/* A workload's files: finding them, and what can be told from their text. */
#pragma once

#include "driver/workload/workload.h"

#include <jansson.h>

/* The names of the .c files in `directory`. */
GPtrArray *sources_beside_ini(const char *directory);

/* Adds the files that `patterns` match to the workload's sources, each file once. */
bool sources_add_matches(Workload *workload, const GPtrArray *patterns, GError **error);

/* A hash of the flags, the sources, the headers beside them and the files that cases name. It does
 * not depend on where the workload is, nor on what is measured of it. The caller frees it. */
char *sources_hash(const Workload *workload);

/* For a run to keep: workload.ini and the C files and headers within the directory, as an object
 * from name to text. A file that is too long has null. */
json_t *sources_text(const Workload *workload);

/* Appends sentences on what makes the variants' comparison less than fair. */
void sources_add_notes(const Workload *workload, GPtrArray *notes);
