#include "jit/image/speculation.h"

#include "jit/image/general.h"
#include "jit/image/passes.h"
#include "jit/image/worth.h"
#include "jit/optimise/core/guard.h"
#include "jit/optimise/core/recipes.h"
#include "jit/speculate/guesses.h"
#include "jit/speculate/versions.h"

enum {
    LARGEST_FUNCTION = 3000, /* in instructions */
    MOST_BUDGETED_RUNS = 8,
};

/* Drops the values that other runs saw, and the lightest of those that there is no room for.
 * Returns the checkpoints that are left. */
static ValueList narrow_guesses(Whole *whole, const Analysis *analysis, RunSet runs) {
    Job *job = &whole->job;
    const Ir *ir = analysis->ir;
    ValueList checkpoints = guesses_find_checkpoints(analysis), kept = {0};
    uint32_t room =
        1 + VERSIONS_BUDGET * job->run_count / ir_instructions(ir->arena, analysis->function).count;
    Worth worth = worth_open(analysis);
    LIST_EACH (checkpoint, checkpoints) {
        Guess guess = job_guess(job, *checkpoint);
        guess = guess_within(&guess, runs);
        guess.value_count = MIN(guess.value_count, room);
        if (whole->options->stress_period || worth_guessing(&worth, *checkpoint, &guess)) {
            LLVMSetOperand(*checkpoint, GUARD_TAG, ir_i32(ir, job_add_guess(job, guess)));
            LIST_PUSH(ir->arena, kept, *checkpoint);
        } else {
            LLVMInstructionEraseFromParent(*checkpoint);
        }
    }
    return kept;
}

/* A branch that is not in a loop is not worth a second copy of the function. */
static bool has_good_guess(const Job *job, const Analysis *analysis, const ValueList *checkpoints) {
    LIST_EACH (checkpoint, *checkpoints) {
        Guess guess = job_guess(job, *checkpoint);
        bool is_promising =
            guess.kind == GUESS_VALUE
                ? guess.value_count != 0
                : guess.value_count == 1 && cfg_loop_of(&analysis->cfg, *checkpoint);
        if (is_promising && guesses_pays(analysis, *checkpoint, &guess))
            return true;
    }
    return false;
}

static void mark_loops(Job *job, const Cfg *cfg) {
    const Ir *ir = &job->pipeline.ir;
    uint32_t tag = job_add_guess(job, (Guess){.kind = GUESS_LOOP});
    LIST_EACH (loop, cfg->loops) {
        if (!(*loop)->preheader)
            continue;
        ir_build_before(ir, LLVMGetBasicBlockTerminator((*loop)->preheader->ref));
        checkpoint_add(ir, tag, GUARD_GUESS | GUARD_HOISTING | GUARD_OVERLAP, LLVMConstNull(ir->i1),
                       NULL);
    }
}

static bool prepare(Whole *whole, RunSet runs) {
    Job *job = &whole->job;
    Pipeline *pipeline = &job->pipeline;
    ValueList instructions = ir_instructions(pipeline->ir.arena, pipeline->function);
    uint32_t size = 0;
    LIST_EACH (value, instructions)
        size += !is_checkpoint(*value) && !ir_is_hint(*value);
    if (!size || size > LARGEST_FUNCTION)
        return false;
    pipeline_run_recipe(pipeline, FOLDING_RECIPE);
    Analysis analysis = analysis_open(pipeline);
    job->run_count = MIN((uint32_t)__builtin_popcountll(runs), MOST_BUDGETED_RUNS);
    ValueList checkpoints = narrow_guesses(whole, &analysis, runs);
    bool is_worth_it = !analysis.cfg.irreducible && has_good_guess(job, &analysis, &checkpoints);
    if (is_worth_it)
        mark_loops(job, &analysis.cfg);
    analysis_close(&analysis);
    return is_worth_it;
}

void speculation_run(Whole *whole, RunSet runs) {
    if (!prepare(whole, runs))
        return;
    General general = general_set_aside(whole);
    passes_run(whole, PASS_GUESS_VALUES, PASS_VERSIONS);
    /* In the version for one run, more branches go only one way. */
    passes_run(whole, PASS_GUESS_BRANCHES, PASS_FOLD);
    passes_run(whole, PASS_HOIST_GUARDS, PASS_ALIAS_CHECKS);
    uint64_t start_ns = pipeline_clock_ns();
    pipeline_record(&whole->job.pipeline, PASS_EXITS, general_attach(whole, &general), start_ns);
}
