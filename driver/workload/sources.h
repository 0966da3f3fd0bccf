/* A workload's files: finding them, and what can be told from their text. */
#pragma once

#include "driver/workload/workload.h"

/* The names of the .c files in `directory`. */
GPtrArray *sources_beside_ini(const char *directory);

/* Adds the files that `patterns` match to the workload's sources, each file once. */
bool sources_add_matches(Workload *workload, const GPtrArray *patterns, GError **error);

/* A hash of the flags, the sources, the headers beside them and the files that cases name. It does
 * not depend on where the workload is, nor on what is measured of it. The caller frees it. */
char *sources_hash(const Workload *workload);

/* Appends sentences on what makes the variants' comparison less than fair. */
void sources_add_notes(const Workload *workload, GPtrArray *notes);
