/* Steers LLVM through nests whose inner bounds have become constants.
 *
 * It vectorises only innermost loops, and a sum in order cannot be vectorised at all. The loop
 * around it often can, if it moves along an array: so there the inner loops are unrolled
 * whole, well past the size at which LLVM would do so by itself. */
#include "jit/compiler/hoist.h"
#include "jit/compiler/induction.h"

enum { MOST_UNROLLED_INSTRUCTIONS = 1200 };
enum { NARROWEST_MOVE = 4, LONGEST_MOVE = 64 }; /* in bytes */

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
            uint64_t trips = induction_trip_count(cfg, inner);
            size += trips ? trips * unrolled_size(cfg, inner) : MOST_UNROLLED_INSTRUCTIONS;
        }
        if (size >= MOST_UNROLLED_INSTRUCTIONS)
            return MOST_UNROLLED_INSTRUCTIONS;
    }
    return size;
}

/* Whether `access` goes through a pointer that the loop moves on by one element. */
static bool steps_along(const Ir *ir, const Loop *loop, LLVMValueRef access) {
    Induction pointer = induction_of(loop, ir_accessed_address(access));
    Address step = pointer.next ? alias_split(ir, pointer.next) : (Address){0};
    return step.offset == (int64_t)ir_accessed_bytes(ir, access);
}

/* Whether a store of the loop's own, or a load of an inner loop, is to the next element each time
 * round. */
static bool is_consecutive(const Ir *ir, const Cfg *cfg, const Loop *loop, LLVMOpcode kind) {
    Induction counter = induction_limit(cfg, loop, NULL).counter;
    LIST_EACH (block, loop->blocks)
        EACH_INSTRUCTION (access, (*block)->ref)
            if (ir_opcode(access) == kind && (kind == LLVMLoad) == ((*block)->loop != loop) &&
                (steps_along(ir, loop, access) ||
                 (counter.next && induction_walks(ir, cfg, NULL, counter.phi, access))))
                return true;
    return false;
}

/* Whether all that one iteration leaves for the next is counters and totals. */
static bool carries_only_totals(const Loop *loop) {
    EACH_PHI (phi, loop->header->ref) {
        LLVMValueRef next = ir_incoming_value(phi, loop->latch->ref);
        bool is_total = LLVMIsABinaryOperator(next) &&
                        (LLVMGetOperand(next, 0) == phi || LLVMGetOperand(next, 1) == phi);
        if (!is_total && !induction_of(loop, phi).next)
            return false;
    }
    return true;
}

/* How many bytes at a time the loop could move, if that is all that it does; else 0. Once such a
 * loop is unrolled, GVN takes its bytes out of words that were loaded earlier, and it can no longer
 * be vectorised. */
static uint32_t bytes_moved_at_once(const Ir *ir, const Cfg *cfg, const Loop *loop) {
    uint64_t trips = induction_trip_count(cfg, loop);
    if (!trips || trips > LONGEST_MOVE || !is_consecutive(ir, cfg, loop, LLVMStore))
        return 0;
    EACH_PHI (phi, loop->header->ref)
        if (!induction_of(loop, phi).next)
            return 0;
    LIST_EACH (block, loop->blocks)
        EACH_INSTRUCTION (store, (*block)->ref)
            if (LLVMIsAStoreInst(store) &&
                !(LLVMIsALoadInst(ir_accessed_value(store)) && ir_accessed_bytes(ir, store) == 1))
                return 0;
    return (uint32_t)(trips & -trips);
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
    return (is_consecutive(&job->ir, cfg, loop, LLVMStore) ||
            (is_consecutive(&job->ir, cfg, loop, LLVMLoad) && carries_only_totals(loop))) &&
           unrolled_size(cfg, loop) < MOST_UNROLLED_INSTRUCTIONS;
}

void unroll_if_small(const Job *job, const Cfg *cfg, const Loop *loop) {
    uint64_t trips = induction_trip_count(cfg, loop);
    if (!trips || trips * unrolled_size(cfg, loop) >= 2 * MOST_UNROLLED_INSTRUCTIONS)
        return;
    LIST_EACH (block, loop->blocks)
        if (*block == (*block)->loop->header)
            loop_give_hint(&job->ir, (*block)->loop, "llvm.loop.unroll.full", NULL);
}

void unroll_plan(Job *job) {
    Cfg cfg = cfg_analyse(job->ir.arena, job->root);
    bool *unrolls = ARENA_NEW(job->ir.arena, bool, cfg.loops.count);
    LIST_EACH (loop, cfg.loops) {
        const Loop *parent = (*loop)->parent;
        unrolls[(*loop)->index] =
            parent && (unrolls[parent->index] ||
                       (only_sums(&cfg, *loop) && can_take_over(job, &cfg, parent)));
        uint32_t width = bytes_moved_at_once(&job->ir, &cfg, *loop);
        if (unrolls[(*loop)->index]) {
            loop_give_hint(&job->ir, *loop, "llvm.loop.unroll.full", NULL);
        } else if (width >= NARROWEST_MOVE) {
            loop_give_hint(&job->ir, *loop, "llvm.loop.unroll.disable", NULL);
            loop_give_hint(&job->ir, *loop, "llvm.loop.vectorize.width", ir_i32(&job->ir, width));
        }
    }
}
