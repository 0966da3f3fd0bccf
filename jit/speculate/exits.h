/* Turns guards into branches to the interpreter, and removes all checkpoints. An exit never comes
 * back into the code that it left, so it puts no limit on how that code is optimised. */
#pragma once

#include "jit/optimise/core/pipeline.h"

uint32_t exits_build(Pipeline *pipeline);
