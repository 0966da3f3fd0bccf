/* Turns a guard into a branch to native code that does not rely on it. */
#pragma once

#include "jit/image/whole.h"

/* `odds` is how many times it is expected to hold for each time that it fails. Erases the guard. */
void fallback_branch(const Whole *whole, LLVMValueRef guard, LLVMBasicBlockRef way_out,
                     uint32_t odds);
