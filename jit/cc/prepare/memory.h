/* What the whole program shows about its variables and errno, for LLVM's alias analysis. */
#pragma once

#include "jit/ir/ir.h"

/* Makes a constant of each variable that nothing can store to. */
void memory_find_constants(const Ir *ir);
/* Says which variables no pointer can reach. */
void memory_describe_variables(const Ir *ir);
/* Says which library calls write errno and nothing else. */
void memory_describe_library(const Ir *ir);
/* Makes the program's reads of errno volatile: LLVM takes malloc and its kin for never setting it,
 * and so does a build with -fno-math-errno for libm. */
void memory_protect_errno(const Ir *ir);
