/* The points at which the interpreter can take over. What they need is read from the Body, so all
 * of them are added before any value of the function is replaced. */
#pragma once

#include "jit/speculate/job.h"

/* At the builder's position, a checkpoint from which the interpreter would go on with `node`.
 * `value` is what the guess is about, or NULL. */
LLVMValueRef resume_before(const Source *source, Word node, Guess guess, LLVMValueRef value);
/* One whose state is that of a caller which waits for the call at `node`. */
LLVMValueRef resume_after_call(const Source *source, Word node);
/* Hands over to the interpreter as planned, with no blame, unless `condition`. */
void resume_unless(const Source *source, Word node, LLVMValueRef condition);
