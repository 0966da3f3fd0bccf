/* What the compiler does differently for a program that runs with `reload`, in which any function
 * may change while code that was compiled earlier is still running. */
#pragma once

#include "jit/compiler/calls.h"

/* Gives a function's symbols the running program's indexes, and drops what aotjit-cc has inferred
 * from other functions. */
void reloading_adapt(const Image *image, Word function, LLVMModuleRef module);
/* Before each call that will not go through a stub, leaves if the code is out of date. */
void reloading_check_calls(const Source *source, const Calls *calls);
