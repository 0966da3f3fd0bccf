/* Moves each guard in front of the outermost loop that does not change its condition.
 *
 * Legal if the condition can move (front.h). A guard that fails sooner than it had to, or where it
 * would never have run, only costs time. */
#pragma once

#include "jit/optimise/core/pipeline.h"

uint32_t hoist_guards(Pipeline *pipeline);
