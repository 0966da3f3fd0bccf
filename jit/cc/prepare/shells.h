/* Variable arguments and setjmp both need a native frame that lasts for the whole call. So such a
 * function becomes a *shell* of a few native instructions, and the rest of it an ordinary function,
 * its *body*, which is interpreted, compiled and deoptimised as any other. */
#pragma once

#include "jit/ir/ir.h"

#include <stddef.h>

/* Moves the blocks of `shell` into a new function that has `more` parameters after its own. Leaves
 * the builder in the shell's new, empty entry block. */
LLVMValueRef shells_split(const Ir *ir, LLVMValueRef shell, LLVMTypeRef result,
                          const LLVMTypeRef *more, unsigned more_count);
LLVMValueRef shells_build_call(const Ir *ir, LLVMValueRef shell, LLVMValueRef body,
                               const LLVMValueRef *more);

bool shells_is_shell(LLVMValueRef function);
/* The function's name in the source, which for a body is its shell's. */
const char *shells_source_name(Arena *arena, LLVMValueRef function);
