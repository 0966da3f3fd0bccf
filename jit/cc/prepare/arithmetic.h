/* Where LLVM's IR leaves a choice of floating-point results, each tier would make its own. This
 * makes the choice once, and writes it in operations that have only one result.
 *
 * What -ffast-math and its parts allow is left open, since it is asked for to get speed. */
#pragma once

#include "jit/ir/ir.h"

void arithmetic_settle(const Ir *ir);
/* Whether `function` is pow or powi, of which a small constant exponent is multiplied out. */
bool arithmetic_is_power(LLVMValueRef function);
/* Whether `function` is an intrinsic that becomes a call of libm. */
bool arithmetic_is_libm_intrinsic(LLVMValueRef function);
