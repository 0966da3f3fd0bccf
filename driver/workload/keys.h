/* The keys of workload.ini, and how each one's value is read. */
#pragma once

#include "driver/workload/workload.h"

/* Sets what `entries` (IniEntry) say. One without a line comes from an option, and is taken as it
 * is. */
bool keys_read(Workload *workload, GArray *entries, GError **error);
