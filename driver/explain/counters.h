/* The CPU's own counts of what processes did, where the machine has them and lets us read them. */
#pragma once

#include "driver/support/fields.h"

typedef struct Counters Counters;

/* Counts in each program that this thread starts from now on, and in its children. */
Counters *counters_start(void);

/* Frees them, once those have ended. Returns an object from name to count, such as "cycles", with
 * those that there are. If there are no cycles, "absent" says why. */
json_t *counters_finish(Counters *counters);
