/* LLVM vectorises only innermost loops, and a sum in order cannot be vectorised at all. The loop
 * around it often can, if it moves along an array. So there inner loops whose bounds have become
 * constants are unrolled whole, well past the size at which LLVM would do so by itself.
 *
 * Always legal: this only adds hints, and LLVM checks what it does with them. */
#pragma once

#include "jit/optimise/core/pipeline.h"

uint32_t unroll_inner_sums(Pipeline *pipeline);
