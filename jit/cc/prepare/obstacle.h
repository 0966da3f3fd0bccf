/* What keeps a function from being interpreted, so that it is built native. */
#pragma once

#include "jit/ir/ir.h"

/* A text attribute, for a reason that does not show in the function itself. */
#define OBSTACLE_ATTRIBUTE "aotjit-obstacle"

/* The reason, as the event log gives it, or NULL. */
const char *obstacle_find(LLVMValueRef function);
