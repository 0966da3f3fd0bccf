/* Describes each way of a two-way branch by its traits, such as `leaves-loop`. They come from the
 * structure of the code, and never from its names. docs/inferred.md lists them. */
#pragma once

#include "jit/ir/ir.h"

/* LLVM gives such a chance to staying in a loop, and to avoiding a cold call. */
#define LLVM_IS_SURE 0.9

typedef LIST(const char *) Traits;

typedef struct Branch {
    LLVMValueRef instruction;
    uint32_t node;   /* as a stored profile numbers it */
    double by_llvm;  /* the chance of its first way, by LLVM's heuristics */
    bool is_settled; /* as by __builtin_expect or `abort`; it then has no traits */
    Traits ways[2];
} Branch;

typedef LIST(Branch) Branches;

/* For a function of a prepared module. */
Branches traits_of_branches(const Ir *ir, Arena *arena, LLVMValueRef function);
