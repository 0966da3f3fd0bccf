/* On-stack replacement: a function that runs one loop on the interpreter's frame. It is entered at
 * the loop's header, so the loop stays as natural as it was, and it returns at every way out, so
 * the code that follows is profiled before it is compiled. */
#pragma once

#include "jit/speculate/job.h"

/* Replaces the source's function with one that runs its `osr_loop`, and returns that. */
LLVMValueRef osr_carve(const Source *source);
/* Has the loop look, each time round, whether better code has come. */
void osr_leave_when_superseded(const Source *source);
