/* Two names for one object. LLVM takes two symbols for two objects, so each object either keeps a
 * single name in the bitcode, or is reached through a pointer of which LLVM knows nothing.
 *
 * `linker_redefines` says that a symbol that is still weak may yet be given another meaning. */
#pragma once

#include "jit/ir/ir.h"

/* Replaces the uses of each alias with what it names. */
void aliases_resolve(const Ir *ir, bool linker_redefines);
/* Has the code load the address of each variable that only the linker knows, such as `environ`,
 * which is also `__environ`. */
void aliases_hide_addresses(const Ir *ir, bool linker_redefines);
/* The address that `value` is, if it is such a load; else `value`. */
LLVMValueRef aliases_see_through(LLVMValueRef value);
