#include "jit/speculate/versions.h"

#include "jit/optimise/core/recipes.h"
#include "jit/optimise/core/region.h"
#include "jit/optimise/loops/front.h"
#include "jit/speculate/guesses.h"
#include "jit/speculate/job.h"

enum { MOST_SWITCHES = 3 }; /* for each training run */

/* Where a switch is to go. */
typedef struct Fork {
    LLVMValueRef key; /* the checkpoint whose values are its cases; NULL for no switch */
    LLVMValueRef before;
} Fork;

static bool has_same_values(const Guess *a, const Guess *b) {
    uint32_t common = 0;
    for (uint32_t i = 0; i < a->value_count; i++)
        for (uint32_t j = 0; j < b->value_count; j++)
            common +=
                LLVMConstIntGetSExtValue(a->values[i]) == LLVMConstIntGetSExtValue(b->values[j]);
    return common == a->value_count && common == b->value_count;
}

static bool reads_same(LLVMValueRef a, LLVMValueRef b) {
    return a == b || (LLVMIsALoadInst(a) && LLVMIsALoadInst(b) &&
                      LLVMGetOperand(a, 0) == LLVMGetOperand(b, 0));
}

/* Sites that have seen the same values probably have the same one now, until a guard says no. */
static void specialise(Job *job, const Copy *copy, LLVMValueRef key, uint32_t version) {
    Guess chosen = job_guess(job, key);
    RunSet runs = chosen.runs[version];
    LLVMValueRef key_value = guard_value(copy_counterpart(copy, key));
    LIST_EACH (value, copy->values) {
        if (!is_checkpoint(*value))
            continue;
        const Guess old = job_guess(job, *value);
        Guess guess = runs ? guess_within(&old, runs) : old;
        bool is_alike = old.kind == GUESS_VALUE && has_same_values(&old, &chosen);
        bool is_key = is_alike && reads_same(guard_value(*value), key_value);
        if (is_key || (is_alike && guess.value_count > 1 && !guess.has_failed)) {
            guess.values[0] = ir_integer(LLVMTypeOf(guard_value(*value)),
                                         LLVMConstIntGetSExtValue(chosen.values[version]));
            guess.runs[0] = runs;
            guess.value_count = 1;
            guess.is_version = is_key;
        }
        if (runs || is_alike)
            LLVMSetOperand(*value, GUARD_TAG, ir_i32(&job->pipeline.ir, job_add_guess(job, guess)));
    }
}

/* A value that none of the cases is for goes to the commonest, whose guard then fails. */
static void add_switch(Job *job, Fork fork) {
    const Ir *ir = &job->pipeline.ir;
    LLVMBasicBlockRef head = ir_split_before(ir, fork.before);
    LLVMBasicBlockRef first = LLVMGetInstructionParent(fork.before);
    LLVMValueRef jump = LLVMBuildBr(ir->builder, first), choice = NULL;
    Cfg cfg = cfg_analyse(ir->arena, job->pipeline.function);
    Region region = region_after(ir->arena, &cfg, cfg_block(&cfg, first));
    LLVMInstructionEraseFromParent(jump);

    Guess guess = job_guess(job, fork.key);
    job_report(job, &guess);
    for (uint32_t version = 0; version < guess.value_count; version++) {
        Copy copy = region_copy(ir, &region);
        specialise(job, &copy, fork.key, version);
        LLVMPositionBuilderAtEnd(ir->builder, head);
        if (choice)
            LLVMAddCase(choice, guess.values[version], copy_block(&copy, first));
        else
            choice = LLVMBuildSwitch(ir->builder,
                                     LLVMBuildFreeze(ir->builder, guard_value(fork.key), ""),
                                     copy_block(&copy, first), guess.value_count);
    }
    ir_set_weights(ir, choice, guess.weights, guess.value_count);
}

/* What copying from `block` on would add; more than any budget if it would gain nothing. */
static uint32_t cost_from(const Analysis *analysis, const Block *block, uint32_t versions) {
    Region region = region_after(analysis->ir->arena, &analysis->cfg, block);
    return region.has_loop ? region.size * (versions - 1) : UINT32_MAX;
}

static bool move_out_of(const Analysis *analysis, const Loop *loop, LLVMValueRef value) {
    Front *front = front_open(analysis, loop, GUARD_HOISTING);
    if (!front)
        return false;
    bool has_moved = front_commit(front, front_move(front, value));
    front_close(front);
    return has_moved;
}

/* The place in front of `loop` or, better, of a loop around it; or NULL. */
static LLVMValueRef place_outside(const Analysis *analysis, const Loop *loop, LLVMValueRef key,
                                  uint32_t versions, uint32_t budget) {
    if (!loop || !loop_looks_invariant(&analysis->cfg, loop, guard_value(key)))
        return NULL;
    LLVMValueRef outer = place_outside(analysis, loop->parent, key, versions, budget);
    if (outer || !loop->preheader || cost_from(analysis, loop->preheader, versions) > budget ||
        !move_out_of(analysis, loop, guard_value(key)))
        return outer;
    return LLVMGetBasicBlockTerminator(loop->preheader->ref);
}

static Fork find_fork(const Job *job, const Analysis *analysis, uint32_t *budget) {
    ValueList checkpoints = guesses_find_checkpoints(analysis);
    LIST_EACH (key, checkpoints) {
        Guess guess = job_guess(job, *key);
        uint32_t versions = guess.value_count;
        if (guess.kind != GUESS_VALUE || versions < 2 || !guesses_value_pays(analysis, *key))
            continue;
        const Block *block = cfg_block_of(&analysis->cfg, *key);
        LLVMValueRef place = place_outside(analysis, block->loop, *key, versions, *budget);
        bool precedes_test = block->loop && block == block->loop->header;
        if (!place && precedes_test)
            continue;
        place = place ? place : *key;
        uint32_t cost = cost_from(analysis, cfg_block_of(&analysis->cfg, place), versions);
        if (cost <= *budget) {
            *budget -= cost;
            return (Fork){*key, place};
        }
    }
    return (Fork){0};
}

static bool has_candidates(const Job *job) {
    LIST_EACH (guess, job->guesses)
        if (guess->value_count > 1)
            return true;
    return false;
}

uint32_t versions_add(Pipeline *pipeline) {
    Job *job = job_of(pipeline);
    uint32_t runs = job->run_count ? job->run_count : 1, budget = VERSIONS_BUDGET * runs, count = 0;
    for (; count < MOST_SWITCHES * runs && has_candidates(job); count++) {
        Analysis analysis = analysis_open(pipeline);
        Fork fork = analysis.cfg.irreducible ? (Fork){0} : find_fork(job, &analysis, &budget);
        analysis_close(&analysis);
        if (!fork.key)
            break;
        pipeline_run_recipe(pipeline, LCSSA_RECIPE);
        add_switch(job, fork);
        guesses_apply_values(pipeline);
    }
    return count;
}
