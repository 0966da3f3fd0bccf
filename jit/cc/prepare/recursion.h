/* Which functions can be on a thread's stack only once. The compiler lets their frames grow. */
#pragma once

#include "jit/ir/ir.h"

/* Gives `norecurse` to each function that is on no cycle of the whole program's call graph, and
 * takes it from the others. As in LLVM, the running of a signal's handler is not a call. */
void recursion_mark(const Ir *ir, bool native_code_calls_main);
