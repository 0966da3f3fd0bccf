/* A place across which LLVM moves no access to memory. */
#pragma once

#include "jit/ir/ir.h"

/* At the builder's position: an empty piece of assembly that may do anything to memory, and also to
 * the objects that only `pointers` lead to. It costs no instruction, and unlike a call that is
 * removed later it holds in the code generator too. */
void fence_build(const Ir *ir, LLVMValueRef *pointers, unsigned count);
