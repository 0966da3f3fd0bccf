/* From optimised IR to running code: this CPU's target machines, and ORC as the linker. Functions
 * that can fail return the reason, or NULL. */
#pragma once

#include "jit/common/plugin.h"
#include "jit/ir/ir.h"

const char *backend_start(const Host *host);
const char *backend_describe_cpu(void);
LLVMTargetMachineRef backend_machine(Level level);
/* Lets `function` use all of this CPU, and gives it the name that backend_link looks for. */
void backend_prepare(const Ir *ir, LLVMValueRef function, const char *source_name);
/* The object is in the arena. */
const char *backend_emit(const Ir *ir, Level level, Compilation *result);
const char *backend_link(const char *object, size_t object_bytes, LinkedCode *result);
void backend_release(void *handle);
