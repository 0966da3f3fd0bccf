/* Machine code at build time. */
#pragma once

#include "jit/ir/ir.h"

/* Returns the first error, such as one in inline assembly, or else NULL and an ELF object. */
const char *machine_emit(const Ir *ir, LLVMTargetMachineRef machine, bool print_warnings,
                         LLVMMemoryBufferRef *object);
/* For the executable's object, or NULL if LLVM lacks the target. Under -mcmodel=medium or large it
 * lets data be far from the code, and gives a section to the variables that must stay near. */
LLVMTargetMachineRef machine_for_program(const Ir *ir, LLVMCodeGenOptLevel effort);
bool machine_is_x86(const Ir *ir);
