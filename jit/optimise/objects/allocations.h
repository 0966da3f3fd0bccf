/* Moves a small object from the heap to the stack.
 *
 * Legal if it does not escape, and the function cannot recurse: so the stack grows by at most
 * STACK_BUDGET, however deep the program goes. Guards must have become branches, since the code
 * that takes over from one would free what it is handed. */
#pragma once

#include "jit/optimise/core/pipeline.h"

uint32_t allocations_move_to_stack(Pipeline *pipeline);
