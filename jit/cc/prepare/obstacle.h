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
