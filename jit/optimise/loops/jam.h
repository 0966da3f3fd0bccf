/* Unroll-and-jam: a sum that is too long to unroll is done for several iterations of the outer loop
 * at once. Those do not wait for each other, and can share a vector.
 *
 * Legal if the outer loop's iterations are independent, which is proved here. LLVM makes the change
 * and checks the shape of the nest, but its own test of dependences takes any stride for non-zero.
 */
#pragma once

#include "jit/optimise/core/pipeline.h"

/* Marks the nests for JAMMING_RECIPE, and forbids it all others. */
uint32_t jam_choose(Pipeline *pipeline);
