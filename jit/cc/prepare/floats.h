/* Questions about floating-point instructions, and calls of intrinsics. */
#pragma once

#include "jit/ir/ir.h"

/* Whether `type` is a floating-point type, or a vector, array or struct that starts with one. */
bool floats_are_in(LLVMTypeRef type);
/* Whether `value` has a fast-math flag. */
bool floats_allow(LLVMValueRef value, LLVMFastMathFlags flag);
/* "pow" for a call of llvm.pow.f64 or of its constrained twin; "" if it calls no intrinsic. */
const char *floats_intrinsic_name(const Ir *ir, LLVMValueRef value);
#define CONSTRAINED_PREFIX "llvm.experimental.constrained."
/* `types` are those that the intrinsic is overloaded on. */
LLVMValueRef floats_declare_intrinsic(const Ir *ir, const char *name, LLVMTypeRef *types,
                                      unsigned count);
