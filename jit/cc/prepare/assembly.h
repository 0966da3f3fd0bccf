/* Assembly that names symbols in its text, where LLVM does not see them. */
#pragma once

#include "jit/ir/ir.h"

/* Takes the address of each definition whose name occurs in assembly, so that it is neither removed
 * nor thought to have all its uses in view. Returns an error or NULL. */
const char *assembly_keep_named_symbols(const Ir *ir);
/* Has a function built native if its assembly only works within the executable's own object. */
void assembly_mark_obstacles(const Ir *ir);
/* Whether any of the program's assembly matches a regular expression, in either case. */
bool assembly_matches(const Ir *ir, const char *pattern);
