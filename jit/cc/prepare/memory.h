/* What the whole program shows about its variables and errno, for LLVM's alias analysis. */
#pragma once

#include "jit/ir/ir.h"

/* No pointer can reach a variable whose address is never taken, and if nothing stores to it either,
 * it is a constant. */
void memory_describe_variables(const Ir *ir);
/* Says which library calls write errno and nothing else. */
void memory_describe_library(const Ir *ir);
/* LLVM says that a spin lock touches only its argument, and then moves other accesses across a call
 * of it. So a function that may synchronise with another thread counts as touching everything. Call
 * the first before LLVM works out functions' attributes, and the second after. */
void memory_trust_library(const Ir *ir);
void memory_respect_synchronisation(const Ir *ir);
/* Makes the program's reads of errno volatile: LLVM takes malloc and its kin for never setting it,
 * and so does a build with -fno-math-errno for libm. */
void memory_protect_errno(const Ir *ir);
