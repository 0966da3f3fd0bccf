/* Where an access can go in one run of a loop, as code that runs in front of it. */
#pragma once

#include "jit/optimise/analysis/analysis.h"

/* The bytes from base + start up to base + end, provided that `holds` turns out true. */
typedef struct Extent {
    LLVMValueRef base; /* NULL if unknown */
    LLVMValueRef start, end, holds;
} Extent;

/* These build at the end of the loop's preheader, where the builder must be. */

/* `access` is a plain load or store, in the loop or in front of it, or a block write. */
Extent extent_of(const Analysis *analysis, const Loop *loop, LLVMValueRef access);
/* For two that have one base. */
Extent extent_union(const Analysis *analysis, Extent a, Extent b);
/* Whether they hold and have no byte in common: a constant, if that is plain already. */
LLVMValueRef extent_build_apart(const Analysis *analysis, Extent a, Extent b);
