/* What makes a program a hybrid: each function that has bytecode also gets a *native copy*, which
 * is optimised as an image is. Calls of what the JIT could improve go through the table of entries,
 * so the runtime can choose between a copy and the VM's tiers at any time. */
#pragma once

#include "jit/cc/program.h"

typedef struct Copies {
    LLVMModuleRef twin;          /* the module as it was while it had the functions' bodies */
    ValueList originals;         /* its globals at that time */
    ValueList functions;         /* the copies, by index; NULL for what is built native anyway */
    IndexMap has_hidden_callers; /* the copies that are exported, or called through pointers */
} Copies;

/* Before the bodies leave the module. */
Copies copies_set_aside(const Program *program);
/* Once the module has its tables. The copies call each other directly, for the inliner. */
void copies_add(const Program *program, Copies *copies);
/* Once they are optimised. */
void copies_connect(const Program *program, const Copies *copies);
