/* Steers LLVM through nests whose inner bounds have become constants.
 *
 * It vectorises only innermost loops, and a sum in order cannot be vectorised at all. The loop
 * around it often can, if it stores to consecutive addresses: so there the inner loops are unrolled
 * whole, well past the size at which LLVM would do so by itself. */
#include "jit/compiler/induction.h"
#include "jit/compiler/job.h"

enum { MOST_UNROLLED_INSTRUCTIONS = 1200, WORD_BYTES = 4 };

/* 0 if unknown. */
static uint64_t trip_count(const Cfg *cfg, const Loop *loop) {
    Limit limit = induction_limit(cfg, loop, NULL);
    return limit.counter.next ? induction_trips(limit, limit.counter.start, limit.bound) : 0;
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

static bool stores_consecutively(const Job *job, const Cfg *cfg, const Loop *loop) {
    Induction counter = induction_limit(cfg, loop, NULL).counter;
    LIST_EACH (block, loop->blocks)
        EACH_INSTRUCTION (store, (*block)->ref)
            if (counter.next && (*block)->loop == loop && LLVMIsAStoreInst(store) &&
                induction_walks(&job->ir, cfg, loop, counter.phi, store))
                return true;
    return false;
}

/* Once such a loop is unrolled, GVN takes its bytes out of words that were loaded earlier, and it
 * can no longer be vectorised. */
static bool moves_bytes(const Job *job, const Cfg *cfg, const Loop *loop) {
    LIST_EACH (block, loop->blocks)
        EACH_INSTRUCTION (store, (*block)->ref)
            if (LLVMIsAStoreInst(store) && !(LLVMIsALoadInst(ir_accessed_value(store)) &&
                                             ir_accessed_bytes(&job->ir, store) == 1))
                return false;
    uint64_t trips = trip_count(cfg, loop);
    return trips && trips % WORD_BYTES == 0 && stores_consecutively(job, cfg, loop);
}

/* A store to one place is a sum that LLVM will keep in a register. */
static bool only_sums(const Cfg *cfg, const Loop *loop) {
    LIST_EACH (block, loop->blocks)
        EACH_INSTRUCTION (store, (*block)->ref)
            if (LLVMIsAStoreInst(store) &&
                !loop_looks_invariant(cfg, loop, ir_accessed_address(store), NULL))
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
            parent && (unrolls[parent->index] ||
                       (only_sums(&cfg, *loop) && can_take_over(job, &cfg, parent)));
        if (unrolls[(*loop)->index])
            loop_give_hint(&job->ir, *loop, "llvm.loop.unroll.full", NULL);
        else if (moves_bytes(job, &cfg, *loop))
            loop_give_hint(&job->ir, *loop, "llvm.loop.unroll.disable", NULL);
    }
}
