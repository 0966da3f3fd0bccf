/* Some questions are answered at build time, for all tiers: whether __builtin_constant_p holds, and
 * whether a call of libm can be folded. Other compilers answer them after inlining. So a call is
 * inlined here if it passes a constant on which such an answer depends. */
#pragma once

#include "jit/ir/ir.h"

/* Returns an error or NULL. */
const char *constant_arguments_inline(const Ir *ir);
