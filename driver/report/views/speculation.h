/* What the VM's event log says that it compiled and assumed. */
#pragma once

#include "driver/analyse/summary.h"

/* A table (driver/text/table.h) with a row for a typical process of each group; NULL if none. */
json_t *table_speculation(const WorkloadSummary *workload);
