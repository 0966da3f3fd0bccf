/* From optimised IR to an object for the program's CPU. Functions that can fail return the reason,
 * or NULL. */
#pragma once

#include "jit/common/compile.h"
#include "jit/common/cpu.h"
#include "jit/ir/ir.h"

/* `target` must last. */
const char *backend_start(const Cpu *target);
LLVMTargetMachineRef backend_machine(Level level);
/* Lets `function` use all of that CPU, and makes it the object's entry. */
void backend_prepare(const Ir *ir, LLVMValueRef function, const char *source_name);
/* The caller disposes of `object`. */
const char *backend_emit(const Ir *ir, Level level, LLVMMemoryBufferRef *object);
