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

static void add_loop(Arena *arena, Cfg *cfg, Bridge *bridge, Block *header) {
    const Block *around = cfg_block(cfg, bridge_loop_around(bridge, header->ref));
    Loop *loop = header->loop = ARENA_NEW(arena, Loop, 1);
    *loop =
        (Loop){.header = header, .parent = around ? around->loop : NULL, .index = cfg->loops.count};
    LIST_PUSH(arena, cfg->loops, loop);
    if (loop->parent)
        loop->parent->has_inner_loops = true;
    unsigned entries = 0, back_edges = 0;
    LIST_EACH (from, header->predecessors) {
        if ((*from)->order < header->order)
            loop->preheader = entries++ ? NULL : *from;
        else
            loop->latch = back_edges++ ? NULL : *from;
    }
}

Cfg cfg_from_bridge(Arena *arena, LLVMValueRef function, Bridge *bridge) {
    Cfg cfg = {0};
    order_blocks(arena, &cfg, function);
    connect_blocks(arena, &cfg);
    LIST_EACH (block, cfg.blocks) {
        block->dominator = cfg_block(&cfg, bridge_dominator(bridge, block->ref));
        const Block *header = cfg_block(&cfg, bridge_loop_of(bridge, block->ref));
        if (header == block)
            add_loop(arena, &cfg, bridge, block);
        else if (header)
            block->loop = header->loop;
        for (Loop *loop = block->loop; loop; loop = loop->parent)
            LIST_PUSH(arena, loop->blocks, block);
        LIST_EACH (next, block->successors)
            cfg.irreducible |= (*next)->order <= block->order && !cfg_dominates(*next, block);
    }
    return cfg;
}

Cfg cfg_analyse(Arena *arena, LLVMValueRef function) {
    Bridge *bridge = bridge_open(function);
    Cfg cfg = cfg_from_bridge(arena, function, bridge);
    bridge_close(bridge);
    return cfg;
}

Block *cfg_block(const Cfg *cfg, LLVMBasicBlockRef block) {
    uint32_t order = block ? map_get(&cfg->orders, block) : UINT32_MAX;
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

bool *cfg_blocks_before(Arena *arena, const Cfg *cfg, const Block *block, const Loop *first_run) {
    bool *is_before = ARENA_NEW(arena, bool, cfg->blocks.count);
    LIST(const Block *) pending = {0};
    LIST_PUSH(arena, pending, block);
    while (pending.count) {
        const Block *to = pending.items[--pending.count];
        if (first_run && to == first_run->header)
            continue;
        LIST_EACH (from, to->predecessors) {
            if (is_before[(*from)->order] || (first_run && cfg_repeats(*from, to, block)))
                continue;
            is_before[(*from)->order] = true;
            LIST_PUSH(arena, pending, *from);
        }
    }
    return is_before;
}

bool cfg_repeats(const Block *from, const Block *to, const Block *block) {
    return to->loop && to->loop->header == to && loop_contains(to->loop, from) &&
           loop_contains(to->loop, block);
}

ValueList loop_instructions(Arena *arena, const Loop *loop) {
    ValueList instructions = {0};
    LIST_EACH (block, loop->blocks)
        EACH_INSTRUCTION (instruction, (*block)->ref)
            LIST_PUSH(arena, instructions, instruction);
    return instructions;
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

bool loop_looks_invariant(const Cfg *cfg, const Loop *loop, LLVMValueRef value) {
    LLVMValueRef pending[EXPRESSION_BUDGET] = {value};
    unsigned count = 1;
    for (unsigned next = 0; next < count; next++) {
        value = pending[next];
        if (!loop_defines(cfg, loop, value))
            continue;
        unsigned operands = ir_operand_count(value);
        if (!(ir_is_arithmetic(value) || ir_is_plain_access(value)) ||
            count + operands > EXPRESSION_BUDGET)
            return false;
        for (unsigned i = 0; i < operands; i++)
            pending[count++] = LLVMGetOperand(value, i);
    }
    return true;
}

/* A loop's hints are a list that starts with itself. */
void loop_give_hint(const Ir *ir, const Loop *loop, const char *name, LLVMValueRef value) {
    if (!loop->latch)
        return;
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
