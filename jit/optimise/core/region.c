#include "jit/optimise/core/region.h"

Region region_after(Arena *arena, const Cfg *cfg, const Block *first) {
    Region region = {0};
    bool *has_block = ARENA_NEW(arena, bool, cfg->blocks.count);
    has_block[first->order] = true;
    LIST_EACH (block, cfg->blocks) {
        if (!has_block[block->order])
            continue;
        LIST_PUSH(arena, region.blocks, block);
        region.has_loop |= block->loop != first->loop;
        EACH_INSTRUCTION (instruction, block->ref)
            region.size++;
        LIST_EACH (next, block->successors)
            if ((*next)->order > block->order &&
                (!first->loop || loop_contains(first->loop, *next)))
                has_block[(*next)->order] = true;
    }
    return region;
}

Region region_of_loop(Arena *arena, const Loop *loop) {
    Region region = {.size = loop_instructions(arena, loop).count, .has_loop = true};
    LIST_EACH (block, loop->blocks)
        LIST_PUSH(arena, region.blocks, *block);
    return region;
}

LLVMValueRef copy_counterpart(const Copy *copy, LLVMValueRef value) {
    uint32_t index = map_get(&copy->indexes, value);
    return index >= copy->values.count ? value : copy->values.items[index];
}

LLVMBasicBlockRef copy_block(const Copy *copy, LLVMBasicBlockRef block) {
    return LLVMValueAsBasicBlock(copy_counterpart(copy, LLVMBasicBlockAsValue(block)));
}

static void pair(const Ir *ir, Copy *copy, LLVMValueRef original, LLVMValueRef value) {
    map_put(ir->arena, &copy->indexes, original, copy->values.count);
    LIST_PUSH(ir->arena, copy->values, value);
}

/* Gives the phis that follow the copy of `block`, in the copy or beyond it, their values. */
static void feed_phis(const Copy *copy, const Block *block) {
    LLVMBasicBlockRef from = copy_block(copy, block->ref);
    LIST_EACH (successor, block->successors) {
        EACH_PHI (phi, (*successor)->ref) {
            LLVMValueRef value = copy_counterpart(copy, ir_incoming_value(phi, block->ref));
            LLVMAddIncoming(copy_counterpart(copy, phi), &value, &from, 1);
        }
    }
}

Copy region_copy(const Ir *ir, const Region *region) {
    Copy copy = {0};
    LIST_EACH (block, region->blocks) {
        LLVMBasicBlockRef twin = ir_append_block(ir, LLVMGetBasicBlockParent((*block)->ref));
        pair(ir, &copy, LLVMBasicBlockAsValue((*block)->ref), LLVMBasicBlockAsValue(twin));
        LLVMPositionBuilderAtEnd(ir->builder, twin);
        EACH_INSTRUCTION (instruction, (*block)->ref) {
            bool is_phi = LLVMIsAPHINode(instruction);
            LLVMValueRef value = is_phi ? LLVMBuildPhi(ir->builder, LLVMTypeOf(instruction), "")
                                        : LLVMInstructionClone(instruction);
            if (!is_phi)
                ir_insert(ir, value);
            pair(ir, &copy, instruction, value);
        }
    }
    LIST_EACH (value, copy.values)
        for (unsigned i = 0; LLVMIsAInstruction(*value) && i < ir_operand_count(*value); i++)
            LLVMSetOperand(*value, i, copy_counterpart(&copy, LLVMGetOperand(*value, i)));
    LIST_EACH (block, region->blocks)
        feed_phis(&copy, *block);
    return copy;
}
