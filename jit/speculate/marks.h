/* Marks with checkpoints what the profile suggests about one function's values and branches. */
#pragma once

#include "jit/speculate/job.h"

void marks_add(const Source *source);

/* For the branch that ends `block`, and has never gone to its successor `unused`. */
bool marks_may_drop(const Block *block, unsigned unused, uint64_t other_count);
bool marks_skips_call(const Block *block, unsigned unused);

/* These add one at the builder's position, from which the interpreter goes on with `resume_at`. */

/* `value` stands for that of `node`. Does nothing unless the profile has a guess. */
void marks_add_value(const Source *source, Word node, LLVMValueRef value, Word resume_at);
void marks_add_loop(const Source *source, const Loop *loop, Word resume_at);
