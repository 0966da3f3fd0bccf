#include "jit/image/nests.h"

#include "jit/image/fallback.h"
#include "jit/optimise/core/guard.h"
#include "jit/optimise/core/recipes.h"
#include "jit/optimise/core/region.h"
#include "jit/optimise/loops/arrays.h"

enum {
    ODDS = 64,
    /* Each nest that gets checks costs a new analysis of the whole function. */
    MOST_NESTS = 64,
};

/* Returns the block that enters it, which nothing leads to yet. */
static LLVMBasicBlockRef copy_nest(const Ir *ir, const Loop *loop, Copy *copy) {
    Region region = region_of_loop(ir->arena, loop);
    *copy = region_copy(ir, &region);
    LLVMBasicBlockRef start = ir_append_block(ir, LLVMGetBasicBlockParent(loop->header->ref));
    LLVMPositionBuilderAtEnd(ir->builder, start);
    LLVMBuildBr(ir->builder, copy_block(copy, loop->header->ref));
    EACH_PHI (phi, loop->header->ref) {
        LLVMValueRef first = ir_incoming_value(phi, loop->preheader->ref);
        LLVMAddIncoming(copy_counterpart(copy, phi), &first, &start, 1);
    }
    return start;
}

static bool try_nest(const Whole *whole, const Analysis *analysis, const Loop *loop,
                     IndexMap *tried) {
    const Ir *ir = analysis->ir;
    if (map_get(tried, loop->header->ref) != NO_INDEX)
        return false;
    map_put(ir->arena, tried, loop->header->ref, 0);
    if (!loop->preheader || loop->preheader->successors.count != 1 ||
        !arrays_may_gain(analysis, loop))
        return false;
    Copy copy;
    LLVMBasicBlockRef start = copy_nest(ir, loop, &copy);
    ir_build_before(ir, LLVMGetBasicBlockTerminator(loop->preheader->ref));
    checkpoint_add(ir, 0, GUARD_OVERLAP, LLVMConstNull(ir->i1), NULL);
    bool is_apart = arrays_separate_in(analysis, loop);
    ValueList guards = guards_take_all(ir, analysis->function);
    LIST_EACH (guard, guards)
        fallback_branch(whole, *guard, start, ODDS);
    for (uint32_t i = 0; is_apart && i < loop->blocks.count; i++) {
        map_put(ir->arena, tried, loop->blocks.items[i]->ref, 0);
        map_put(ir->arena, tried, copy_block(&copy, loop->blocks.items[i]->ref), 0);
    }
    return is_apart;
}

static bool separate_next(Whole *whole, IndexMap *tried) {
    Pipeline *pipeline = &whole->job.pipeline;
    pipeline_run_recipe(pipeline, LCSSA_RECIPE);
    Analysis analysis = analysis_open(pipeline);
    bool has_changed = false;
    LIST_EACH (loop, analysis.cfg.loops)
        if (!has_changed && !analysis.cfg.irreducible)
            has_changed = try_nest(whole, &analysis, *loop, tried);
    analysis_close(&analysis);
    return has_changed;
}

uint32_t nests_separate(Whole *whole) {
    Pipeline *pipeline = &whole->job.pipeline;
    IndexMap tried = {0};
    uint32_t count = 0;
    pipeline_run_recipe(pipeline, FOLDING_RECIPE);
    while (count < MOST_NESTS && !pipeline->error && separate_next(whole, &tried))
        count++;
    if (pipeline->verifies_each)
        pipeline_verify(pipeline, "alias-checks");
    pipeline_run_recipe(pipeline, FOLDING_RECIPE); /* drops the copies that were not needed */
    return count;
}
