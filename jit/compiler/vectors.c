/* Advises LLVM's vectoriser and unroller where their own estimates of cost go wrong. */
#include "jit/compiler/induction.h"
#include "jit/compiler/job.h"

enum {
    COSTLY_TERM = 4, /* in floating-point additions */
    LARGE_BODY = 40, /* in instructions */
    LONG_LOOP = 64,  /* in trips */
};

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

/* The terms of a sum can be computed in vectors and then added one by one, but that pays only if
 * they take longer than the additions. */
static bool waits_for_its_sums(const Loop *loop) {
    unsigned work = 0, sums = 0;
    LIST_EACH (block, loop->blocks)
        EACH_INSTRUCTION (instruction, (*block)->ref)
            work += float_work(instruction);
    EACH_PHI (phi, loop->header->ref)
        sums += is_sum_in_order(ir_incoming_value(phi, loop->latch->ref));
    return work < sums * (COSTLY_TERM + 1);
}

/* One copy of such a body keeps the CPU busy, and more would run out of registers. */
static bool is_large(const Loop *loop) {
    unsigned size = 0;
    LIST_EACH (block, loop->blocks)
        EACH_INSTRUCTION (instruction, (*block)->ref)
            size++;
    return size > LARGE_BODY;
}

static void advise(const Ir *ir, const Cfg *cfg, const Loop *loop) {
    if (waits_for_its_sums(loop))
        loop_give_hint(ir, loop, "llvm.loop.vectorize.enable", LLVMConstNull(ir->i1));
    else if (is_large(loop))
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

static bool uses_vectors(const Loop *loop) {
    EACH_INSTRUCTION (instruction, loop->header->ref)
        if (ir_has_kind(ir_is_plain_access(instruction) ? ir_accessed_value(instruction)
                                                        : instruction,
                        LLVMVectorTypeKind))
            return true;
    return false;
}

/* More copies of such a body gain nothing, and each load would then jump too far from one iteration
 * to the next for the CPU to prefetch. */
void vectors_keep_rolled(const Job *job) {
    Cfg cfg = cfg_analyse(job->ir.arena, job->root);
    LIST_EACH (loop, cfg.loops)
        if (induction_trip_count(&cfg, *loop) > LONG_LOOP &&
            (uses_vectors(*loop) || waits_for_its_sums(*loop)))
            loop_give_hint(&job->ir, *loop, "llvm.loop.unroll.disable", NULL);
}
