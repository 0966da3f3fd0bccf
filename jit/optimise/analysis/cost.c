#include "jit/optimise/analysis/cost.h"

#include "jit/optimise/analysis/evolution.h"

enum {
    COSTLY_TERM = 4, /* in floating-point additions */
    UNKNOWN_TRIPS = 100,
};

unsigned cost_instructions(const Loop *loop) {
    unsigned size = 0;
    LIST_EACH (block, loop->blocks)
        EACH_INSTRUCTION (instruction, (*block)->ref)
            size++;
    return size;
}

static bool starts_inner_loop(const Loop *loop, const Block *block) {
    return block->loop->parent == loop && block->loop->header == block;
}

unsigned cost_depth(const Loop *loop) {
    unsigned deepest = 0;
    LIST_EACH (block, loop->blocks) {
        unsigned depth = starts_inner_loop(loop, *block) ? cost_depth((*block)->loop) : 0;
        deepest = depth > deepest ? depth : deepest;
    }
    return deepest + 1;
}

double cost_accesses(const Analysis *analysis, const Loop *loop) {
    double each = 0;
    LIST_EACH (block, loop->blocks) {
        if (starts_inner_loop(loop, *block))
            each += cost_accesses(analysis, (*block)->loop);
        EACH_INSTRUCTION (instruction, (*block)->ref)
            each += (*block)->loop == loop && ir_is_plain_access(instruction);
    }
    uint64_t trips = evolution_trips(analysis, loop);
    if (trips)
        return each * (double)trips;
    /* A loop that cannot be unrolled whole gains less from a check, and its extents cost more. */
    uint64_t usual = evolution_usual_trips(analysis, loop);
    return each * (usual ? (double)usual / 2 : UNKNOWN_TRIPS);
}

static bool is_sum_in_order(LLVMValueRef value) {
    return (ir_opcode(value) == LLVMFAdd || ir_opcode(value) == LLVMFSub) &&
           !(LLVMGetFastMathFlags(value) & LLVMFastMathAllowReassoc);
}

static unsigned float_work(LLVMValueRef value) {
    LLVMOpcode opcode = ir_opcode(value);
    if (opcode == LLVMFDiv || ir_calls_intrinsic(value, "llvm.sqrt."))
        return COSTLY_TERM;
    return opcode == LLVMFAdd || opcode == LLVMFSub || opcode == LLVMFMul;
}

bool cost_waits_for_sums(const Loop *loop) {
    unsigned work = 0, sums = 0;
    LIST_EACH (block, loop->blocks)
        EACH_INSTRUCTION (instruction, (*block)->ref)
            work += float_work(instruction);
    EACH_PHI (phi, loop->header->ref)
        sums += is_sum_in_order(ir_incoming_value(phi, loop->latch->ref));
    return work < sums * (COSTLY_TERM + 1);
}
