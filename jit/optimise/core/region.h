/* Copies of all the code that can follow a block, up to the end of the function or of the iteration
 * that the block is in. The function must be reducible, and in LCSSA form: then a value leaves the
 * region only through a phi, to which each copy can add its own. */
#pragma once

#include "jit/ir/cfg.h"

typedef struct Region {
    LIST(const Block *) blocks; /* in order */
    uint32_t size;              /* in instructions */
    bool has_loop;
} Region;

typedef struct Copy {
    ValueList values; /* instructions and blocks */
    IndexMap indexes; /* from their originals */
} Copy;

Region region_after(Arena *arena, const Cfg *cfg, const Block *first);
Region region_of_loop(Arena *arena, const Loop *loop);
/* Nothing leads into it yet. */
Copy region_copy(const Ir *ir, const Region *region);
/* What is outside the region is its own counterpart. */
LLVMValueRef copy_counterpart(const Copy *copy, LLVMValueRef value);
LLVMBasicBlockRef copy_block(const Copy *copy, LLVMBasicBlockRef block);
