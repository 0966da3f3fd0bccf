/* Steers LLVM through nests whose inner bounds have become constants.
 *
 * It vectorises only innermost loops, and a sum in order cannot be vectorised at all. The loop
 * around it often can, if it stores to consecutive addresses: so there the inner loops are unrolled
 * whole, well past the size at which LLVM would do so by itself. */
#include "jit/compiler/induction.h"
#include "jit/compiler/job.h"

#include <llvm-c/DebugInfo.h>

enum { MOST_UNROLLED_INSTRUCTIONS = 1200, INDEX_DEPTH = 6 };

/* 0 if unknown. */
static uint64_t trip_count(const Cfg *cfg, const Loop *loop) {
    Limit limit = induction_limit(cfg, loop, NULL);
    if (!limit.counter.next || !LLVMIsAConstantInt(limit.bound) ||
        !LLVMIsAConstantInt(limit.counter.start) ||
        !LLVMIsAConstantInt(induction_step(limit.counter)))
        return 0;
    int64_t step = LLVMConstIntGetSExtValue(induction_step(limit.counter));
    int64_t span = (int32_t)LLVMConstIntGetSExtValue(limit.bound) -
                   (int64_t)(int32_t)LLVMConstIntGetSExtValue(limit.counter.start);
    return step && span / step > 0 ? (uint64_t)(span / step) : 0;
}

/* How many instructions one iteration would be with every inner loop unrolled. */
static uint64_t unrolled_size(const Cfg *cfg, const Loop *loop) {
    uint64_t size = 0;
    LIST_EACH (block, loop->blocks) {
        const Loop *inner = (*block)->loop;
        if (inner == loop) {
            EACH_INSTRUCTION (instruction, (*block)->ref)
                size += LLVMIsACallInst(instruction) && !LLVMIsAIntrinsicInst(instruction)
                            ? MOST_UNROLLED_INSTRUCTIONS
                            : 1;
        } else if (inner->parent == loop && inner->header == *block) {
            uint64_t trips = trip_count(cfg, inner);
            size += trips ? trips * unrolled_size(cfg, inner) : MOST_UNROLLED_INSTRUCTIONS;
        }
        if (size >= MOST_UNROLLED_INSTRUCTIONS)
            return MOST_UNROLLED_INSTRUCTIONS;
    }
    return size;
}

/* Whether `index` is `counter` plus something that the loop does not change. */
static bool follows(const Cfg *cfg, const Loop *loop, LLVMValueRef index, LLVMValueRef counter,
                    unsigned depth) {
    if (index == counter || !depth)
        return index == counter;
    LLVMOpcode opcode = ir_opcode(index);
    if (opcode == LLVMSExt || opcode == LLVMZExt)
        return follows(cfg, loop, LLVMGetOperand(index, 0), counter, depth - 1);
    for (unsigned side = 0; opcode == LLVMAdd && side < 2; side++)
        if (loop_looks_invariant(cfg, loop, LLVMGetOperand(index, !side), NULL))
            return follows(cfg, loop, LLVMGetOperand(index, side), counter, depth - 1);
    return false;
}

static bool is_consecutive(const Job *job, const Cfg *cfg, const Loop *loop, LLVMValueRef access) {
    Limit limit = induction_limit(cfg, loop, NULL);
    Address address = ir_address(&job->ir, ir_accessed_address(access));
    int64_t bytes = (int64_t)ir_accessed_bytes(&job->ir, access);
    LIST_EACH (term, address.indexes)
        if (limit.counter.next && term->scale == bytes &&
            follows(cfg, loop, term->index, limit.counter.phi, INDEX_DEPTH))
            return true;
    return false;
}

static bool stores_consecutively(const Job *job, const Cfg *cfg, const Loop *loop) {
    LIST_EACH (block, loop->blocks)
        EACH_INSTRUCTION (store, (*block)->ref)
            if ((*block)->loop == loop && LLVMIsAStoreInst(store) &&
                is_consecutive(job, cfg, loop, store))
                return true;
    return false;
}

/* A loop's hints are a list that starts with itself. */
static void ask_to_unroll(const Ir *ir, const Loop *loop) {
    LLVMMetadataRef text = ir_metadata_text(ir, "llvm.loop.unroll.full");
    LLVMMetadataRef items[] = {LLVMTemporaryMDNode(ir->context, NULL, 0),
                               LLVMMDNodeInContext2(ir->context, &text, 1)};
    LLVMMetadataRef hints = LLVMMDNodeInContext2(ir->context, items, 2);
    LLVMMetadataReplaceAllUsesWith(items[0], hints);
    LLVMSetMetadata(LLVMGetBasicBlockTerminator(loop->latch->ref),
                    ir_metadata_kind(ir, "llvm.loop"), LLVMMetadataAsValue(ir->context, hints));
}

static bool only_reads(const Loop *loop) {
    LIST_EACH (block, loop->blocks)
        EACH_INSTRUCTION (instruction, (*block)->ref)
            if (LLVMIsAStoreInst(instruction))
                return false;
    return true;
}

static bool can_take_over(const Job *job, const Cfg *cfg, const Loop *loop) {
    return stores_consecutively(job, cfg, loop) &&
           unrolled_size(cfg, loop) < MOST_UNROLLED_INSTRUCTIONS;
}

void unroll_plan(Job *job) {
    Cfg cfg = cfg_analyse(job->ir.arena, job->root);
    bool *unrolls = ARENA_NEW(job->ir.arena, bool, cfg.loops.count);
    LIST_EACH (loop, cfg.loops) {
        const Loop *parent = (*loop)->parent;
        unrolls[(*loop)->index] =
            parent &&
            (unrolls[parent->index] || (only_reads(*loop) && can_take_over(job, &cfg, parent)));
        if (unrolls[(*loop)->index])
            ask_to_unroll(&job->ir, *loop);
    }
}
