/* Safepoint polls: on the back edges of loops, and before returning. */
#pragma once

#include "jit/optimise/core/pipeline.h"

/* Counts those in loops. */
uint32_t polls_add(Pipeline *pipeline);
