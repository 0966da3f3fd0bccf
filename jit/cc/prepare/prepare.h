/* Brings the linked module into the form that is lowered. Whatever could make one tier's result
 * differ from another's is settled here, and what only a view of the whole program shows is
 * recorded, since the compiler will see a few functions at a time. */
#pragma once

#include "jit/ir/ir.h"

/* What the linker, and the native objects and libraries, do to the program's bitcode. */
typedef struct Surroundings {
    bool call_main;
    bool use_float_environment;
    bool redefine_symbols; /* as --wrap and --defsym do */
} Surroundings;

/* Only tidies, unless `optimise`: that is for a program that does not build without it. Returns an
 * error or NULL. */
const char *prepare_module(const Ir *ir, Surroundings surroundings, bool optimise);
