/* Steers LLVM through loops whose bounds have become constants.
 *
 * Always legal: these passes only add hints, and LLVM checks what it does with them. */
#pragma once

#include "jit/optimise/core/pipeline.h"

/* LLVM vectorises only innermost loops, and a sum in order cannot be vectorised at all. The loop
 * around it often can, if it moves along an array. So there the inner loops are unrolled whole,
 * well past the size at which LLVM would do so by itself. */
uint32_t unroll_inner_sums(Pipeline *pipeline);
/* A short loop that only moves bytes is vectorised and not unrolled. Unrolled, it would take its
 * bytes out of words that were loaded earlier, and could no longer be vectorised. */
uint32_t unroll_spare_moves(Pipeline *pipeline);
