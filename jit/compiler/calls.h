/* The calls that a function makes of the program's own, and binding each to its callee's code. */
#pragma once

#include "jit/speculate/targets.h"

/* One function that a call may reach. */
typedef struct Callee {
    Word function;
    uint32_t count;
    LLVMValueRef call; /* as it was read */
    LLVMValueRef code; /* for the importer to set: a function of the module to call, or NULL */
    bool has_guards;   /* whether that code may need its caller's state */
} Callee;

typedef LIST(Callee *) Callees;

typedef struct Call {
    Word node;
    LLVMValueRef call;
    Targets targets;         /* if it is through a pointer */
    Callees callees;         /* one for each target, or else just one */
    LLVMValueRef checkpoint; /* with the caller's state, if a callee needs that */
} Call;

typedef struct Calls {
    LIST(Call) all;
    Callees hottest_first; /* those that have bytecode */
} Calls;

/* These two only add checkpoints. */
Calls calls_find(const Source *source);
void calls_save_states(const Source *source, const Calls *calls);
/* This replaces values, and so comes last. */
void calls_bind(const Ir *ir, const Calls *calls);
