/* From optimised IR to an object for this CPU. Functions that can fail return the reason, or NULL.
 */
#pragma once

#include "jit/common/compile.h"
#include "jit/ir/ir.h"

const char *backend_start(void);
LLVMTargetMachineRef backend_machine(Level level);
/* Lets `function` use all of this CPU, and makes it the object's entry. */
void backend_prepare(const Ir *ir, LLVMValueRef function, const char *source_name);
/* The caller disposes of `object`. */
const char *backend_emit(const Ir *ir, Level level, LLVMMemoryBufferRef *object);
