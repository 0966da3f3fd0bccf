/* A function's control flow, with LLVM's dominators and loops. The numbering depends on the IR
 * alone, so aotjit-cc and the compiler agree on it. A snapshot: it does not follow later edits. */
#pragma once

#include "jit/ir/bridge.h"
#include "jit/ir/ir.h"

typedef struct Block Block;

typedef struct Loop {
    Block *header;
    Block *preheader; /* the only block that enters the loop, or NULL */
    Block *latch;     /* the only block that jumps back, or NULL */
    struct Loop *parent;
    uint32_t index;
    bool has_inner_loops;
    LIST(Block *) blocks; /* in order, inner loops' included */
} Loop;

struct Block {
    LLVMBasicBlockRef ref;
    uint32_t order; /* reverse postorder; for what can run before what, ask cfg_blocks_before */
    Block *dominator;
    Loop *loop; /* the innermost, or NULL */
    LIST(Block *) predecessors;
    LIST(Block *) successors;
};

typedef struct Cfg {
    LIST(Block) blocks; /* the reachable ones, in order */
    LIST(Loop *) loops; /* outer before inner */
    bool irreducible;   /* some cycle has two ways in, and so is no Loop */
    IndexMap orders;
} Cfg;

Cfg cfg_analyse(Arena *arena, LLVMValueRef function);
Cfg cfg_from_bridge(Arena *arena, LLVMValueRef function, Bridge *bridge);

/* NULL if unreachable. */
Block *cfg_block(const Cfg *cfg, LLVMBasicBlockRef block);
/* NULL if `value` is unreachable or no instruction. */
Block *cfg_block_of(const Cfg *cfg, LLVMValueRef value);
Loop *cfg_loop_of(const Cfg *cfg, LLVMValueRef value);
bool cfg_dominates(const Block *dominator, const Block *block);
/* By order: the blocks that can run to their end before `block` starts. With `first_run`, only
 * from the start of that loop, and without going round any loop that contains `block`. */
bool *cfg_blocks_before(Arena *arena, const Cfg *cfg, const Block *block, const Loop *first_run);
/* Whether the edge goes round a loop that contains `block`. */
bool cfg_repeats(const Block *from, const Block *to, const Block *block);

/* A copy, in order, inner loops' included. */
ValueList loop_instructions(Arena *arena, const Loop *loop);
bool loop_contains(const Loop *loop, const Block *block);
bool loop_defines(const Cfg *cfg, const Loop *loop, LLVMValueRef value);
/* Whether `block`, which is in `loop`, has a successor that is not. */
bool loop_exits_at(const Loop *loop, const Block *block);
/* Whether `value` is the same in every iteration, provided that the memory which it is loaded from
 * does not change. */
bool loop_looks_invariant(const Cfg *cfg, const Loop *loop, LLVMValueRef value);
/* Adds to what LLVM's passes are told about a loop, if it has a latch. `value` may be NULL. */
void loop_give_hint(const Ir *ir, const Loop *loop, const char *name, LLVMValueRef value);
