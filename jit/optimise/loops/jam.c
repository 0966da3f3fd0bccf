#include "jit/optimise/loops/jam.h"

#include "jit/optimise/analysis/cost.h"
#include "jit/optimise/analysis/evolution.h"
#include "jit/optimise/analysis/memory.h"

enum { JAMMED_COPIES = 8, LONG_SUM = 12 };

/* Whether `inner` reads down a column, where the loop around it goes along the rows. */
static bool reads_column(const Analysis *analysis, const Loop *inner) {
    EACH_INSTRUCTION (load, inner->header->ref)
        if (LLVMIsALoadInst(load) && evolution_walks(analysis, inner->parent, load) &&
            !evolution_walks(analysis, inner, load) &&
            !loop_looks_invariant(&analysis->cfg, inner, load))
            return true;
    return false;
}

/* A short sum of a fixed length is unrolled whole instead. */
static bool is_too_short(const Analysis *analysis, const Loop *inner) {
    uint64_t trips = evolution_trips(analysis, inner);
    return trips && trips < LONG_SUM;
}

static bool is_worth_jamming(const Analysis *analysis, const Loop *inner) {
    const Loop *outer = inner->parent;
    if (inner->blocks.count != 1 || cost_instructions(outer) > 2 * LARGE_BODY ||
        is_too_short(analysis, inner) || memory_of_loop(analysis, inner).writes.count ||
        !memory_of_loop(analysis, outer).writes.count)
        return false;
    Formula last = evolution_last_iteration(analysis, inner, inner->header).last;
    return last && formula_is_invariant(analysis->bridge, last, outer->header->ref) &&
           evolution_counter(analysis, outer) &&
           (cost_waits_for_sums(inner) || reads_column(analysis, inner));
}

static const Loop *first_inner_loop(const Loop *loop) {
    LIST_EACH (block, loop->blocks)
        if ((*block)->loop != loop)
            return (*block)->loop;
    return NULL;
}

static uint32_t choose(const Analysis *analysis, const Loop *outer) {
    const Ir *ir = analysis->ir;
    const Loop *inner = first_inner_loop(outer);
    if (!inner)
        return 0;
    if (!is_worth_jamming(analysis, inner) || !memory_iterations_are_independent(analysis, outer)) {
        loop_give_hint(ir, outer, "llvm.loop.unroll_and_jam.disable", NULL);
        return 0;
    }
    loop_give_hint(ir, outer, "llvm.loop.unroll_and_jam.count", ir_i32(ir, JAMMED_COPIES));
    loop_give_hint(ir, inner, "llvm.loop.vectorize.enable", LLVMConstNull(ir->i1));
    return 1;
}

uint32_t jam_choose(Pipeline *pipeline) {
    return analysis_each_loop(pipeline, EVERY_LOOP, choose);
}
