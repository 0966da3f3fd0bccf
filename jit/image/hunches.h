/* Marks with checkpoints what a stored profile suggests about values and branches. They get their
 * states only after inlining, in the few functions where a guess is worth having. */
#pragma once

#include "jit/image/whole.h"

/* `body` is the function's, and the tally one of its own. */
void hunches_add_value(Whole *whole, const Body *body, const Tally *tally);
/* `ways` are the two outcomes. `block` is NULL for a test of a call's target. */
void hunches_add_branch(Whole *whole, LLVMValueRef branch, const Block *block, const Seen ways[2]);
