/* Arithmetic for a program that can change or read the floating-point environment. LLVM otherwise
 * assumes that it rounds to nearest and that nobody sees an exception, so it divides ahead of the
 * test for zero, or reuses a quotient from before the rounding was changed. */
#pragma once

#include "jit/ir/ir.h"

#define FLOAT_ENVIRONMENT_FUNCTIONS                                                                \
    "feclearexcept fetestexcept fetestexceptflag fegetexceptflag fesetexceptflag fesetexcept "     \
    "feraiseexcept fesetround fegetenv fesetenv feholdexcept feupdateenv fesetmode feenableexcept"

bool strict_float_is_needed(const Ir *ir);
/* Turns every operation that rounds or can raise an exception into a constrained intrinsic. The
 * interpreter runs those in helpers, so every tier gets its instruction from LLVM. */
void strict_float_constrain(const Ir *ir);
