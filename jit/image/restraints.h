/* Keeps LLVM's passes on a whole program from conclusions that are wrong for C. The VM needs none
 * of this, since it compiles one function at a time, under a name of its own. */
#pragma once

#include "jit/ir/ir.h"

/* It adds instructions, so a profile must have been applied first. */
void restraints_add(const Ir *ir);
/* After the last pass. */
void restraints_lift(const Ir *ir);
