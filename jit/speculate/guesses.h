/* Decides which guesses pay, now that the callers are in view. Each of those becomes a guard, and
 * the code after it gets the constant.
 *
 * Legal whatever the profile says, since only uses that the guard dominates are changed. */
#pragma once

#include "jit/optimise/analysis/analysis.h"
#include "jit/speculate/guess.h"

uint32_t guesses_apply_values(Pipeline *pipeline);
uint32_t guesses_apply_branches(Pipeline *pipeline);
/* Whether knowing the checkpoint's value would help at the place where inlining has put it. */
bool guesses_value_pays(const Analysis *analysis, LLVMValueRef checkpoint);
/* The same for a guess of any kind. */
bool guesses_pays(const Analysis *analysis, LLVMValueRef checkpoint, const Guess *guess);
/* In the order of their blocks. */
ValueList guesses_find_checkpoints(const Analysis *analysis);
