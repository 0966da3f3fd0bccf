/* Gives a function with variable arguments a shell, which starts a va_list and passes it to the
 * body. There va_start becomes va_copy. */
#pragma once

#include "jit/ir/ir.h"

/* Returns the body. */
LLVMValueRef variadic_split(const Ir *ir, LLVMValueRef function);
