#include "jit/speculate/guesses.h"

#include "jit/optimise/core/guard.h"
#include "jit/speculate/job.h"

enum { EXPRESSION_DEPTH = 4 };

static bool depends_on(const Cfg *cfg, LLVMValueRef value,
                       bool (*is_source)(const Cfg *, LLVMValueRef), unsigned depth) {
    if (is_source(cfg, value))
        return true;
    for (unsigned i = 0; depth && ir_is_arithmetic(value) && i < ir_operand_count(value); i++)
        if (depends_on(cfg, LLVMGetOperand(value, i), is_source, depth - 1))
            return true;
    return false;
}

static bool is_loop_variable(const Cfg *cfg, LLVMValueRef value) {
    const Block *block = LLVMIsAPHINode(value) ? cfg_block_of(cfg, value) : NULL;
    return block && block->loop && block->loop->header == block;
}

static bool is_call_result(const Cfg *cfg, LLVMValueRef value) {
    (void)cfg;
    return LLVMIsACallInst(value);
}

static bool will_be_constant(LLVMValueRef value, unsigned depth) {
    bool folds = depth && ir_is_arithmetic(value);
    for (unsigned i = 0; folds && i < ir_operand_count(value); i++)
        folds = will_be_constant(LLVMGetOperand(value, i), depth - 1);
    return folds || LLVMIsAConstant(value);
}

/* Such as the position in a buffer, which is the loop's own variable although it is in memory. */
static bool is_rewritten(const Analysis *analysis, const Loop *loop, LLVMValueRef load) {
    Formula address = formula_of(analysis->bridge, ir_accessed_address(load));
    ValueList instructions = loop_instructions(analysis->ir->arena, loop);
    bool is_past_load = false;
    LIST_EACH (store, instructions) {
        is_past_load |= *store == load;
        if (is_past_load && LLVMIsAStoreInst(*store) &&
            formula_of(analysis->bridge, ir_accessed_address(*store)) == address)
            return true;
    }
    return false;
}

/* A counter that has not moved yet will, and a check of each element costs more than it saves. */
bool guesses_value_pays(const Analysis *analysis, LLVMValueRef checkpoint) {
    const Cfg *cfg = &analysis->cfg;
    LLVMValueRef value = guard_value(checkpoint);
    if (will_be_constant(value, EXPRESSION_DEPTH) ||
        depends_on(cfg, value, is_loop_variable, EXPRESSION_DEPTH))
        return false;
    const Loop *loop = cfg_loop_of(cfg, checkpoint);
    if (loop && LLVMIsALoadInst(value) && is_rewritten(analysis, loop, value))
        return false;
    return !loop || loop->has_inner_loops || loop_looks_invariant(cfg, loop, value);
}

/* A guard that stays in a loop is another way out of it, which stops the vectoriser; but so does a
 * call. Guarding the test of what malloc returned would make the allocation escape. */
static bool branch_pays(const Cfg *cfg, LLVMValueRef checkpoint, const Guess *guess) {
    LLVMValueRef test = guard_value(checkpoint);
    if (will_be_constant(test, EXPRESSION_DEPTH) ||
        depends_on(cfg, test, is_call_result, EXPRESSION_DEPTH))
        return false;
    const Loop *loop = cfg_loop_of(cfg, checkpoint);
    return !loop || guess->skips_call || loop_looks_invariant(cfg, loop, test);
}

bool guesses_pays(const Analysis *analysis, LLVMValueRef checkpoint, const Guess *guess) {
    if (guess->kind == GUESS_BRANCH)
        return branch_pays(&analysis->cfg, checkpoint, guess);
    return guess->is_version ? !LLVMIsAConstant(guard_value(checkpoint))
                             : guesses_value_pays(analysis, checkpoint);
}

static void apply(const Analysis *analysis, LLVMValueRef checkpoint, LLVMValueRef constant) {
    const Ir *ir = analysis->ir;
    LLVMValueRef value = guard_value(checkpoint);
    ir_build_before(ir, checkpoint);
    LLVMValueRef guard = guard_add(ir, checkpoint, guard_tag(checkpoint), GUARD_GUESS,
                                   LLVMBuildICmp(ir->builder, LLVMIntEQ, value, constant, ""));
    ValueList users = ir_users(ir->arena, value);
    LIST_EACH (user, users)
        for (unsigned i = 0; i < ir_operand_count(*user); i++)
            if (LLVMGetOperand(*user, i) == value &&
                bridge_dominates_use(analysis->bridge, guard, LLVMGetOperandUse(*user, i)))
                LLVMSetOperand(*user, i, constant);
    bridge_forget_values(analysis->bridge);
}

ValueList guesses_find_checkpoints(const Analysis *analysis) {
    ValueList checkpoints = {0};
    LIST_EACH (block, analysis->cfg.blocks)
        EACH_INSTRUCTION (instruction, block->ref)
            if (is_checkpoint(instruction))
                LIST_PUSH(analysis->ir->arena, checkpoints, instruction);
    return checkpoints;
}

static uint32_t apply_all(Job *job, GuessKind kind) {
    Analysis analysis = analysis_open(&job->pipeline);
    ValueList checkpoints = guesses_find_checkpoints(&analysis);
    uint32_t count = 0;
    LIST_EACH (checkpoint, checkpoints) {
        Guess guess = job_guess(job, *checkpoint);
        if (guess.kind != kind || guess.value_count != 1)
            continue;
        if (guesses_pays(&analysis, *checkpoint, &guess)) {
            apply(&analysis, *checkpoint, guess.values[0]);
            job_report(job, &guess);
            count++;
        }
        LLVMInstructionEraseFromParent(*checkpoint);
    }
    analysis_close(&analysis);
    return count;
}

uint32_t guesses_apply_values(Pipeline *pipeline) {
    return apply_all(job_of(pipeline), GUESS_VALUE);
}

uint32_t guesses_apply_branches(Pipeline *pipeline) {
    return apply_all(job_of(pipeline), GUESS_BRANCH);
}
