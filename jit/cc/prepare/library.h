/* Keeps LLVM from folding or rewriting a library call where that could change its result or errno.
 * A guess or inlining can make any argument a constant in one tier alone: pow(x, n) would become
 * x * x, which rounds differently and never sets errno. */
#pragma once

#include "jit/ir/ir.h"

/* Whether `function` is a library's, takes or returns floating-point numbers, and is not one such
 * as sqrt or floor, of whose result there is only one right value. */
bool library_is_inexact(LLVMValueRef function);
/* Linking keeps one file's declaration, but only that file may have had -fno-math-errno. This takes
 * the promise from the declaration; the calls that it holds for have their own. */
void library_merge_declarations(const Ir *ir);
/* A function of the program's is not libm's, whatever it is called. */
void library_disown_namesakes(const Ir *ir);
void library_forbid_rewrites(const Ir *ir);
