/* A square root is one instruction, but for a negative number C has it set errno, and the call that
 * does so keeps the loop from being vectorised. So the loop only notes that it has met such a
 * number, and errno is set on each way out.
 *
 * Legal if nothing in the loop can tell: it makes no other call, and none of its accesses can be to
 * errno. Guards must have become branches, so that they are among the ways out. */
#pragma once

#include "jit/optimise/core/pipeline.h"

uint32_t roots_defer_errno(Pipeline *pipeline);
