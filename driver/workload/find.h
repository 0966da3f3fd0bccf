/* From what the user typed to workloads. */
#pragma once

#include "driver/workload/workload.h"

/* Loads the workloads that `names` (NULL-terminated) give by directory or by bundled name, or
 * without names the bundled ones up to the set `widest`. Returns an array of Workload with distinct
 * names. */
GPtrArray *workloads_find(const char *const *names, WorkloadSet widest, GError **error);
