/* For a site that has seen a few values: a switch on the value, and a copy for each case of
 * all that can follow it, up to the end of the function or of the iteration that it is in.
 *
 * Legal whichever case runs, since each is a whole copy that still has its own guards. */
#pragma once

#include "jit/optimise/core/pipeline.h"

/* In instructions, over all copies, for each training run. */
enum { VERSIONS_BUDGET = 2500 };

uint32_t versions_add(Pipeline *pipeline);
