/* Ways through a whole module. */
#pragma once

#include "jit/ir/ir.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is declared
#define EACH_VARIABLE(global, module)                                                              \
    for (LLVMValueRef global = LLVMGetFirstGlobal(module); global;                                 \
         global = LLVMGetNextGlobal(global))
#define EACH_ALIAS(alias, module)                                                                  \
    for (LLVMValueRef alias = LLVMGetFirstGlobalAlias(module); alias;                              \
         alias = LLVMGetNextGlobalAlias(alias))
// NOLINTEND(bugprone-macro-parentheses)

/* Visits every instruction. `visit` may erase it, and is not shown what it inserts next to it. */
void walk_instructions(const Ir *ir, void (*visit)(const Ir *ir, LLVMValueRef instruction));
/* The direct calls of `function`. */
ValueList walk_calls_of(Arena *arena, LLVMValueRef function);
/* The calls of inline assembly, asm goto included. */
ValueList walk_assembly(const Ir *ir);
unsigned walk_position_of(LLVMValueRef parameter);
