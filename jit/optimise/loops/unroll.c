#include "jit/optimise/loops/unroll.h"

#include "jit/optimise/analysis/evolution.h"
#include "jit/optimise/analysis/memory.h"

enum {
    MOST_UNROLLED_INSTRUCTIONS = 1200,
    JAMMED_TRIPS = 24, /* a sum this long that is then stored does better with unroll-and-jam */
};

/* How many instructions one iteration would be with every inner loop unrolled. */
static uint64_t unrolled_size(const Analysis *analysis, const Loop *loop) {
    uint64_t size = 0;
    LIST_EACH (block, loop->blocks) {
        const Loop *inner = (*block)->loop;
        if (inner == loop) {
            EACH_INSTRUCTION (instruction, (*block)->ref)
                size += LLVMIsACallInst(instruction) && !LLVMIsAIntrinsicInst(instruction)
                            ? MOST_UNROLLED_INSTRUCTIONS
                            : 1;
        } else if (inner->parent == loop && inner->header == *block) {
            uint64_t trips = evolution_trips(analysis, inner);
            size += trips ? trips * unrolled_size(analysis, inner) : MOST_UNROLLED_INSTRUCTIONS;
        }
        if (size >= MOST_UNROLLED_INSTRUCTIONS)
            return MOST_UNROLLED_INSTRUCTIONS;
    }
    return size;
}

/* Whether a store of the loop's own, or a load of an inner loop, is to the next element each time
 * round. */
static bool is_consecutive(const Analysis *analysis, const Loop *loop, LLVMOpcode kind) {
    LIST_EACH (block, loop->blocks)
        EACH_INSTRUCTION (access, (*block)->ref)
            if (ir_opcode(access) == kind && (kind == LLVMLoad) == ((*block)->loop != loop) &&
                evolution_walks(analysis, loop, access))
                return true;
    return false;
}

/* Whether all that one iteration leaves for the next is counters and totals. */
static bool carries_only_totals(const Analysis *analysis, const Loop *loop) {
    EACH_PHI (phi, loop->header->ref) {
        LLVMValueRef next = ir_incoming_value(phi, loop->latch->ref);
        bool is_total = LLVMIsABinaryOperator(next) &&
                        (LLVMGetOperand(next, 0) == phi || LLVMGetOperand(next, 1) == phi);
        if (!is_total && !evolution_step(analysis, loop, phi))
            return false;
    }
    return true;
}

static bool could_be_vectorised(const Analysis *analysis, const Loop *loop) {
    return loop->latch && unrolled_size(analysis, loop) < MOST_UNROLLED_INSTRUCTIONS &&
           (is_consecutive(analysis, loop, LLVMStore) ||
            (is_consecutive(analysis, loop, LLVMLoad) && carries_only_totals(analysis, loop)));
}

/* A store to one place is a sum that LLVM will keep in a register. */
static bool only_sums(const Analysis *analysis, const Loop *loop) {
    ValueList accesses = memory_of_loop(analysis, loop).accesses;
    LIST_EACH (store, accesses)
        if (LLVMIsAStoreInst(*store) &&
            !loop_looks_invariant(&analysis->cfg, loop, ir_accessed_address(*store)))
            return false;
    return true;
}

static uint32_t unroll_if_sum(const Analysis *analysis, const Loop *loop) {
    uint64_t trips = loop->parent ? evolution_trips(analysis, loop) : 0;
    if (!trips || !only_sums(analysis, loop) || !could_be_vectorised(analysis, loop->parent) ||
        (trips >= JAMMED_TRIPS && is_consecutive(analysis, loop->parent, LLVMStore)))
        return 0;
    LIST_EACH (block, loop->blocks)
        if (*block == (*block)->loop->header)
            loop_give_hint(analysis->ir, (*block)->loop, "llvm.loop.unroll.full", NULL);
    return 1;
}

uint32_t unroll_inner_sums(Pipeline *pipeline) {
    return analysis_each_loop(pipeline, SKIP_INSIDE_CHANGED, unroll_if_sum);
}
