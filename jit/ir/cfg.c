#include "jit/ir/cfg.h"

#include <llvm-c/DebugInfo.h>

/* Bounds the search through an expression, which may share its operands. */
enum { EXPRESSION_BUDGET = 64 };

typedef struct Visit {
    LLVMBasicBlockRef block;
    unsigned successors_left;
} Visit;

static Visit begin_visit(LLVMBasicBlockRef block) {
    return (Visit){block, LLVMGetNumSuccessors(LLVMGetBasicBlockTerminator(block))};
}

/* Successors are visited last first, which keeps a loop's body ahead of what follows it. */
static void order_blocks(Arena *arena, Cfg *cfg, LLVMValueRef function) {
    LIST(LLVMBasicBlockRef) postorder = {0};
    LIST(Visit) stack = {0};
    LIST_PUSH(arena, stack, begin_visit(LLVMGetEntryBasicBlock(function)));
    while (stack.count) {
        Visit *top = &stack.items[stack.count - 1];
        if (!top->successors_left) {
            LIST_PUSH(arena, postorder, top->block);
            stack.count--;
            continue;
        }
        LLVMBasicBlockRef next =
            LLVMGetSuccessor(LLVMGetBasicBlockTerminator(top->block), --top->successors_left);
        if (map_get(&cfg->orders, next) == UINT32_MAX) {
            map_put(arena, &cfg->orders, next, 0);
            LIST_PUSH(arena, stack, begin_visit(next));
        }
    }
    for (uint32_t order = 0; order < postorder.count; order++) {
        LLVMBasicBlockRef block = postorder.items[postorder.count - 1 - order];
        LIST_PUSH(arena, cfg->blocks, (Block){.ref = block, .order = order});
        map_put(arena, &cfg->orders, block, order);
    }
}

static void connect_blocks(Arena *arena, const Cfg *cfg) {
    LIST_EACH (block, cfg->blocks) {
        LLVMValueRef terminator = LLVMGetBasicBlockTerminator(block->ref);
        for (unsigned i = 0; i < LLVMGetNumSuccessors(terminator); i++) {
            uint32_t order = map_get(&cfg->orders, LLVMGetSuccessor(terminator, i));
            LIST_PUSH(arena, block->successors, &cfg->blocks.items[order]);
            LIST_PUSH(arena, cfg->blocks.items[order].predecessors, block);
        }
    }
}

static Block *common_dominator(Block *a, Block *b) {
    while (a && b && a != b) {
        if (a->order > b->order)
            a = a->dominator;
        else
            b = b->dominator;
    }
    return a;
}

/* The iteration of Cooper, Harvey and Kennedy. */
static void find_dominators(const Cfg *cfg) {
    for (bool changed = true; changed;) {
        changed = false;
        LIST_EACH (block, cfg->blocks) {
            Block *dominator = NULL;
            LIST_EACH (predecessor, block->predecessors)
                if ((*predecessor)->dominator || (*predecessor)->order == 0)
                    dominator = common_dominator(*predecessor, dominator);
            changed |= dominator != block->dominator;
            block->dominator = dominator;
        }
    }
}

/* Walks back from the back edges to the header. Inner loops have been found already. */
static void find_loop(Arena *arena, Cfg *cfg, Block *header) {
    LIST(Block *) pending = {0};
    Block *entering = NULL;
    LIST_EACH (predecessor, header->predecessors) {
        if ((*predecessor)->order < header->order)
            entering = *predecessor;
        else if (cfg_dominates(header, *predecessor))
            LIST_PUSH(arena, pending, *predecessor);
        else
            cfg->irreducible = true;
    }
    if (!pending.count)
        return;
    Loop *loop = ARENA_NEW(arena, Loop, 1);
    loop->header = header;
    loop->latch = pending.count == 1 ? pending.items[0] : NULL;
    loop->preheader = header->predecessors.count == pending.count + 1 ? entering : NULL;
    header->loop = loop;
    while (pending.count) {
        Block *block = pending.items[--pending.count];
        Loop *outermost = block->loop;
        while (outermost && outermost->parent)
            outermost = outermost->parent;
        if (outermost == loop)
            continue;
        if (outermost) {
            outermost->parent = loop;
            loop->has_inner_loops = true;
            block = outermost->header;
        } else {
            block->loop = loop;
        }
        LIST_EACH (predecessor, block->predecessors)
            LIST_PUSH(arena, pending, *predecessor);
    }
}

Cfg cfg_analyse(Arena *arena, LLVMValueRef function) {
    Cfg cfg = {0};
    order_blocks(arena, &cfg, function);
    connect_blocks(arena, &cfg);
    find_dominators(&cfg);
    for (uint32_t order = cfg.blocks.count; order-- > 0;)
        find_loop(arena, &cfg, &cfg.blocks.items[order]);
    LIST_EACH (block, cfg.blocks) {
        if (block->loop && block->loop->header == block) {
            block->loop->index = cfg.loops.count;
            LIST_PUSH(arena, cfg.loops, block->loop);
        }
        for (Loop *loop = block->loop; loop; loop = loop->parent)
            LIST_PUSH(arena, loop->blocks, block);
    }
    return cfg;
}

Block *cfg_block(const Cfg *cfg, LLVMBasicBlockRef block) {
    uint32_t order = map_get(&cfg->orders, block);
    return order == UINT32_MAX ? NULL : &cfg->blocks.items[order];
}

Block *cfg_block_of(const Cfg *cfg, LLVMValueRef value) {
    return LLVMIsAInstruction(value) ? cfg_block(cfg, LLVMGetInstructionParent(value)) : NULL;
}

Loop *cfg_loop_of(const Cfg *cfg, LLVMValueRef value) {
    const Block *block = cfg_block_of(cfg, value);
    return block ? block->loop : NULL;
}

bool cfg_dominates(const Block *dominator, const Block *block) {
    while (block && block->order > dominator->order)
        block = block->dominator;
    return block == dominator;
}

bool loop_contains(const Loop *loop, const Block *block) {
    for (const Loop *around = block ? block->loop : NULL; around; around = around->parent)
        if (around == loop)
            return true;
    return false;
}

bool loop_defines(const Cfg *cfg, const Loop *loop, LLVMValueRef value) {
    return loop_contains(loop, cfg_block_of(cfg, value));
}

bool loop_exits_at(const Loop *loop, const Block *block) {
    LIST_EACH (successor, block->successors)
        if (!loop_contains(loop, *successor))
            return true;
    return false;
}

bool loop_looks_invariant(const Cfg *cfg, const Loop *loop, LLVMValueRef value,
                          bool (*is_transparent)(LLVMValueRef call)) {
    LLVMValueRef pending[EXPRESSION_BUDGET] = {value};
    unsigned count = 1;
    for (unsigned next = 0; next < count; next++) {
        value = pending[next];
        if (!loop_defines(cfg, loop, value))
            continue;
        unsigned operands;
        if (ir_is_arithmetic(value) || ir_is_plain_access(value))
            operands = ir_operand_count(value);
        else if (is_transparent && is_transparent(value))
            operands = 1;
        else
            return false;
        if (count + operands > EXPRESSION_BUDGET)
            return false;
        for (unsigned i = 0; i < operands; i++)
            pending[count++] = LLVMGetOperand(value, i);
    }
    return true;
}

/* A loop's hints are a list that starts with itself. */
void loop_give_hint(const Ir *ir, const Loop *loop, const char *name, LLVMValueRef value) {
    LLVMValueRef branch = LLVMGetBasicBlockTerminator(loop->latch->ref);
    unsigned kind = ir_metadata_kind(ir, "llvm.loop");
    LLVMValueRef old = LLVMGetMetadata(branch, kind);
    unsigned count = old ? LLVMGetMDNodeNumOperands(old) : 1;
    LLVMMetadataRef *items = ARENA_NEW(ir->arena, LLVMMetadataRef, count + 1);
    items[0] = LLVMTemporaryMDNode(ir->context, NULL, 0);
    for (unsigned i = 1; i < count; i++)
        items[i] = LLVMValueAsMetadata(LLVMGetOperand(old, i));
    LLVMMetadataRef hint[] = {ir_metadata_text(ir, name),
                              value ? LLVMValueAsMetadata(value) : NULL};
    items[count] = LLVMMDNodeInContext2(ir->context, hint, value ? 2 : 1);
    LLVMMetadataRef hints = LLVMMDNodeInContext2(ir->context, items, count + 1);
    LLVMMetadataReplaceAllUsesWith(items[0], hints);
    LLVMSetMetadata(branch, kind, LLVMMetadataAsValue(ir->context, hints));
}
