/* Calling a kernel until its speed has settled. */
#pragma once

#include "harness/calls.h"

/* Adds batches to the phase until they have been level for `steady_ns`, and says in the phase
 * whether they were. Gives up when a VM has been idle for `limit_ns`, but not before the phase has
 * had `least_calls`. */
void harness_run_until_steady(Phase *phase, int64_t steady_ns, int64_t limit_ns,
                              int64_t least_calls);
