/* Advises LLVM's vectoriser and unroller where their own estimates of cost go wrong. */
#include "jit/compiler/induction.h"
#include "jit/compiler/job.h"

/* The first is in floating-point additions, the second in instructions. */
enum { COSTLY_TERM = 4, LARGE_BODY = 40 };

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

/* Counting the trips of such a loop takes a division. */
static bool has_variable_step(const Cfg *cfg, const Loop *loop) {
    Induction counter = induction_limit(cfg, loop, NULL).counter;
    return counter.next && !LLVMIsAConstant(LLVMGetOperand(counter.next, 1));
}

static void advise(const Ir *ir, const Cfg *cfg, const Loop *loop) {
    unsigned size = 0, work = 0, sums = 0;
    LIST_EACH (block, loop->blocks) {
        EACH_INSTRUCTION (instruction, (*block)->ref) {
            size++;
            work += float_work(instruction);
        }
    }
    EACH_PHI (phi, loop->header->ref)
        sums += is_sum_in_order(ir_incoming_value(phi, loop->latch->ref));
    /* The terms of a sum can be computed in vectors and then added one by one, but that pays only
     * if they take longer than the additions. */
    if (work < sums * (COSTLY_TERM + 1))
        loop_give_hint(ir, loop, "llvm.loop.vectorize.enable", LLVMConstNull(ir->i1));
    /* One copy of a large body keeps the CPU busy, and more would run out of registers. */
    else if (size > LARGE_BODY)
        loop_give_hint(ir, loop, "llvm.loop.interleave.count", ir_i32(ir, 1));
    if (has_variable_step(cfg, loop))
        loop_give_hint(ir, loop, "llvm.loop.unroll.runtime.disable", NULL);
}

void vectors_advise(const Job *job) {
    Cfg cfg = cfg_analyse(job->ir.arena, job->root);
    LIST_EACH (loop, cfg.loops)
        if ((*loop)->latch)
            advise(&job->ir, &cfg, *loop);
}
