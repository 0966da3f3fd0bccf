/* A function's stub only jumps through its entry, so compiled code does that itself. This comes
 * after all other passes, which would no longer know the callees. */
#pragma once

#include "jit/optimise/core/pipeline.h"

uint32_t stubs_skip(Pipeline *pipeline);
