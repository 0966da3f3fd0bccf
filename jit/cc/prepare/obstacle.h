/* What keeps a function from being interpreted, so that it is built native. */
#pragma once

#include "jit/ir/ir.h"

/* A text attribute, for a reason that does not show in the function itself. */
#define OBSTACLE_ATTRIBUTE "aotjit-obstacle"

/* A return address tells call sites apart only if the function and its callers stay in one place.
 */
void obstacle_mark_return_addresses(const Ir *ir);
/* The reason, as the event log gives it, or NULL. */
const char *obstacle_find(LLVMValueRef function);
/* Whether it has one, but none that a shell (shells.h) would leave. */
bool obstacle_yields_to_shell(LLVMValueRef function);

bool obstacle_is_setjmp(LLVMValueRef value);
bool obstacle_calls_setjmp(LLVMValueRef function);
