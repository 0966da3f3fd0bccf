#include "jit/optimise/loops/vectors.h"

#include "jit/optimise/analysis/cost.h"
#include "jit/optimise/analysis/evolution.h"

enum { LONG_LOOP = 64 }; /* in trips */

/* Counting the trips of such a loop takes a division. */
static bool has_variable_step(const Analysis *analysis, const Loop *loop) {
    Formula counter = evolution_counter(analysis, loop);
    return counter && formula_kind(formula_operand(counter, 1)) != FORMULA_CONSTANT;
}

static uint32_t advise(const Analysis *analysis, const Loop *loop) {
    const Ir *ir = analysis->ir;
    if (!loop->latch || loop->has_inner_loops)
        return 0;
    bool waits = cost_waits_for_sums(loop), is_large = cost_instructions(loop) > LARGE_BODY;
    bool divides = has_variable_step(analysis, loop);
    if (waits)
        loop_give_hint(ir, loop, "llvm.loop.vectorize.enable", LLVMConstNull(ir->i1));
    else if (is_large) /* more copies would run out of registers */
        loop_give_hint(ir, loop, "llvm.loop.interleave.count", ir_i32(ir, 1));
    if (divides)
        loop_give_hint(ir, loop, "llvm.loop.unroll.runtime.disable", NULL);
    return waits || is_large || divides;
}

uint32_t vectors_advise(Pipeline *pipeline) {
    return analysis_each_loop(pipeline, EVERY_LOOP, advise);
}

static bool uses_vectors(const Loop *loop) {
    EACH_INSTRUCTION (instruction, loop->header->ref)
        if (ir_has_kind(ir_is_plain_access(instruction) ? ir_accessed_value(instruction)
                                                        : instruction,
                        LLVMVectorTypeKind))
            return true;
    return false;
}

static uint32_t keep_rolled(const Analysis *analysis, const Loop *loop) {
    if (!uses_vectors(loop) || evolution_trips(analysis, loop) <= LONG_LOOP)
        return 0;
    loop_give_hint(analysis->ir, loop, "llvm.loop.unroll.disable", NULL);
    return 1;
}

uint32_t vectors_keep_rolled(Pipeline *pipeline) {
    return analysis_each_loop(pipeline, EVERY_LOOP, keep_rolled);
}
