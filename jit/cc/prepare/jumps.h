/* Gives a function that calls setjmp a shell, which makes those calls for it:
 *
 *     for (int from = 0, value = 0; (from = body(parameters, &kept, from, value));)
 *         value = setjmp(kept.argument);
 *     return kept.result;
 *
 * The body returns at each setjmp, and is called again to go on after it, also after a longjmp. Its
 * locals, and the values that it needs again, are kept in the shell's frame. */
#pragma once

#include "jit/ir/ir.h"

/* mem2reg must follow. */
void jumps_split(const Ir *ir, LLVMValueRef function);
