/* What the VM's event log says that it compiled and assumed. */
#pragma once

#include "driver/analyse/summary.h"

/* A table (driver/text/table.h) with a row for a typical process of each group; NULL if none. */
json_t *table_speculation(const WorkloadSummary *workload);

/* FILE:LINE of anything that has them, or else its function. The caller frees these. */
char *speculation_place(const json_t *thing);
char *speculation_text(const json_t *speculation); /* "argument n = 4 or 7" */
