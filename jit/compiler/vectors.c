/* Advises LLVM's vectoriser and unroller where their own estimates of cost go wrong. */
#include "jit/compiler/hoist.h"
#include "jit/compiler/induction.h"

enum {
    COSTLY_TERM = 4, /* in floating-point additions */
    LARGE_BODY = 40, /* in instructions */
    JAMMED_COPIES = 8,
    LONG_SUM = 12,  /* in trips */
    LONG_LOOP = 64, /* in trips */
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

static unsigned size_of(const Loop *loop) {
    unsigned size = 0;
    LIST_EACH (block, loop->blocks)
        EACH_INSTRUCTION (instruction, (*block)->ref)
            size++;
    return size;
}

/* Whether `inner` reads down a column, where the loop around it goes along the rows. */
static bool reads_column(const Ir *ir, const Cfg *cfg, const Loop *inner) {
    Induction down = induction_limit(cfg, inner, NULL).counter;
    Induction along = induction_limit(cfg, inner->parent, NULL).counter;
    EACH_INSTRUCTION (load, inner->header->ref)
        if (LLVMIsALoadInst(load) && down.next && along.next &&
            induction_walks(ir, cfg, NULL, along.phi, load) &&
            !induction_walks(ir, cfg, NULL, down.phi, load) &&
            !loop_looks_invariant(cfg, inner, load, NULL))
            return true;
    return false;
}

static bool has_store(const Loop *loop) {
    LIST_EACH (block, loop->blocks)
        EACH_INSTRUCTION (store, (*block)->ref)
            if (LLVMIsAStoreInst(store))
                return true;
    return false;
}

/* A sum that is too long to unroll is done for several iterations of the outer loop at once. Those
 * do not wait for each other, and can share a vector. */
static bool is_worth_jamming(const Job *job, const Cfg *cfg, const Loop *inner) {
    const Loop *outer = inner->parent;
    if (!outer || !outer->latch || inner->blocks.count != 1 || size_of(outer) > 2 * LARGE_BODY ||
        induction_usual_trips(&job->ir, cfg, inner) < LONG_SUM || has_store(inner) ||
        !has_store(outer))
        return false;
    Limit limit = induction_limit(cfg, inner, NULL);
    bool is_rectangular = limit.counter.next && induction_limit(cfg, outer, NULL).counter.next &&
                          !loop_defines(cfg, outer, limit.counter.start) &&
                          !loop_defines(cfg, outer, limit.bound);
    /* LLVM checks dependences too, but that analysis is seldom used and has been wrong. So it is
     * left only those of an element on itself. */
    return is_rectangular && (waits_for_its_sums(inner) || reads_column(&job->ir, cfg, inner)) &&
           alias_stores_stand_alone(job, outer);
}

static void advise(const Job *job, const Cfg *cfg, const Loop *loop) {
    const Ir *ir = &job->ir;
    bool is_jammed = is_worth_jamming(job, cfg, loop);
    if (is_jammed)
        loop_give_hint(ir, loop->parent, "llvm.loop.unroll_and_jam.count",
                       ir_i32(ir, JAMMED_COPIES));
    if (is_jammed || waits_for_its_sums(loop))
        loop_give_hint(ir, loop, "llvm.loop.vectorize.enable", LLVMConstNull(ir->i1));
    else if (size_of(loop) > LARGE_BODY) /* more copies would run out of registers */
        loop_give_hint(ir, loop, "llvm.loop.interleave.count", ir_i32(ir, 1));
    if (has_variable_step(cfg, loop))
        loop_give_hint(ir, loop, "llvm.loop.unroll.runtime.disable", NULL);
}

void vectors_advise(const Job *job) {
    Cfg cfg = cfg_analyse(job->ir.arena, job->root);
    LIST_EACH (loop, cfg.loops)
        if ((*loop)->latch)
            advise(job, &cfg, *loop);
}

static bool uses_vectors(const Loop *loop) {
    EACH_INSTRUCTION (instruction, loop->header->ref)
        if (ir_has_kind(ir_is_plain_access(instruction) ? ir_accessed_value(instruction)
                                                        : instruction,
                        LLVMVectorTypeKind))
            return true;
    return false;
}

/* The vectoriser has made as many copies of the body as pay. With more, each load would jump too
 * far from one iteration to the next for the CPU to prefetch. */
void vectors_keep_rolled(const Job *job) {
    Cfg cfg = cfg_analyse(job->ir.arena, job->root);
    LIST_EACH (loop, cfg.loops)
        if (induction_trip_count(&cfg, *loop) > LONG_LOOP && uses_vectors(*loop))
            loop_give_hint(&job->ir, *loop, "llvm.loop.unroll.disable", NULL);
}
