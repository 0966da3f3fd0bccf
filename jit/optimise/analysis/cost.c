#include "jit/optimise/analysis/cost.h"

enum { COSTLY_TERM = 4 }; /* in floating-point additions */

unsigned cost_instructions(const Loop *loop) {
    unsigned size = 0;
    LIST_EACH (block, loop->blocks)
        EACH_INSTRUCTION (instruction, (*block)->ref)
            size++;
    return size;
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
