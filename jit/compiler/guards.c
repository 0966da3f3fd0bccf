/* Decides which markers become guards, and has each checked as seldom as it can be. */
#include "jit/compiler/hoist.h"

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
    return LLVMIsACallInst(value) && !is_marker(value);
}

static bool follows_from_guesses(LLVMValueRef value, unsigned depth) {
    if (LLVMIsAConstant(value) || is_marker(value))
        return true;
    bool follows = depth && ir_is_arithmetic(value);
    for (unsigned i = 0; follows && i < ir_operand_count(value); i++)
        follows = follows_from_guesses(LLVMGetOperand(value, i), depth - 1);
    return follows;
}

/* Such as the position in a buffer, which is the loop's own variable although it is in memory. */
static bool is_rewritten(const Ir *ir, const Loop *loop, LLVMValueRef load) {
    Address from = alias_split(ir, ir_accessed_address(load));
    bool is_past_load = false;
    LIST_EACH (block, loop->blocks) {
        EACH_INSTRUCTION (store, (*block)->ref) {
            is_past_load |= store == load;
            Address to = is_past_load && LLVMIsAStoreInst(store)
                             ? alias_split(ir, ir_accessed_address(store))
                             : (Address){0};
            if (to.base == from.base && to.offset == from.offset)
                return true;
        }
    }
    return false;
}

/* A counter that has not moved yet will, and a check of each element costs more than it saves. */
bool guards_value_pays(const Job *job, const Cfg *cfg, LLVMValueRef marker) {
    LLVMValueRef value = LLVMGetOperand(marker, 0);
    if (follows_from_guesses(value, EXPRESSION_DEPTH) ||
        depends_on(cfg, value, is_loop_variable, EXPRESSION_DEPTH))
        return false;
    const Loop *loop = cfg_loop_of(cfg, marker);
    if (loop && LLVMIsALoadInst(value) && is_rewritten(&job->ir, loop, value))
        return false;
    return !loop || loop->has_inner_loops || loop_looks_invariant(cfg, loop, value, is_marker);
}

/* A guard that stays in a loop is another way out of it, which stops the vectoriser; but so does a
 * call. Guarding the test of what malloc returned would make the allocation escape. */
static bool branch_pays(const Cfg *cfg, LLVMValueRef marker, const Guess *guess) {
    LLVMValueRef test = LLVMGetOperand(marker, 0);
    if (LLVMIsAConstant(test) || depends_on(cfg, test, is_call_result, EXPRESSION_DEPTH))
        return false;
    const Loop *loop = cfg_loop_of(cfg, marker);
    return !loop || guess->skips_call || loop_looks_invariant(cfg, loop, test, is_marker);
}

static bool pays(const Job *job, const Cfg *cfg, LLVMValueRef marker) {
    const Guess *guess = marker_guess(job, marker);
    LLVMValueRef value = LLVMGetOperand(marker, 0);
    if (guess->kind == GUESS_BRANCH)
        return branch_pays(cfg, marker, guess);
    if (guess->kind != GUESS_VALUE)
        return true;
    /* Markers are visited in order, so one that is still there has been kept. */
    return guess->value_count == 1 && !is_marker(value) &&
           (guess->is_version || guards_value_pays(job, cfg, marker));
}

static const char *describe_value(const Job *job, GuessKind kind, LLVMValueRef value) {
    if (kind == GUESS_BRANCH)
        return LLVMIsNull(value) ? "false" : "true";
    if (kind == GUESS_VALUE)
        return arena_printf(job->ir.arena, "%lld", LLVMConstIntGetSExtValue(value));
    Word index = image_symbol_index(ir_name(value));
    return index == NO_INDEX ? arena_printf(job->ir.arena, "%s", ir_name(value))
                             : image_function_name(job->image, index);
}

static const char *describe_place(const Image *image, const Guess *guess) {
    if (guess->kind == GUESS_BRANCH)
        return "a test that never went the other way";
    if (guess->kind == GUESS_CHECKPOINT)
        return "the arrays of a loop do not overlap";
    return image->strings + image->site_names[guess->index];
}

void guards_report(Job *job, const Guess *guess) {
    static const char *const kinds[] = {[GUESS_VALUE] = "value",
                                        [GUESS_TARGET] = "target",
                                        [GUESS_BRANCH] = "branch",
                                        [GUESS_CHECKPOINT] = "arrays"};
    Speculation speculation = {
        .kind = kinds[guess->kind],
        .function = guess->function,
        .index = guess->index,
        .what = describe_place(job->image, guess),
        .value_count = guess->value_count,
    };
    LIST_EACH (known, job->speculations)
        if (known->kind == speculation.kind && known->index == speculation.index)
            return;
    for (uint32_t i = 0; i < guess->value_count; i++)
        speculation.values[i] = describe_value(job, guess->kind, guess->values[i]);
    LIST_PUSH(job->ir.arena, job->speculations, speculation);
}

/* The marker's users get the constant, bar the marker's own frame, which holds the original. */
static void apply(Job *job, LLVMValueRef marker) {
    const Guess *guess = marker_guess(job, marker);
    if (guess->kind == GUESS_VALUE || guess->kind == GUESS_BRANCH)
        guards_report(job, guess);
    LLVMReplaceAllUsesWith(marker, guess->values[0]);
}

void guards_place(Job *job) {
    Cfg cfg = cfg_analyse(job->ir.arena, job->root);
    ValueList markers = markers_find(job, &cfg), guards = {0};
    LIST_EACH (marker, markers) {
        if (!pays(job, &cfg, *marker))
            ir_replace(*marker, LLVMGetOperand(*marker, 0));
        else if (marker_guess(job, *marker)->kind != GUESS_CHECKPOINT)
            LIST_PUSH(job->ir.arena, guards, *marker);
    }
    Hoister *hoister = hoister_new(job, &cfg, false);
    LIST_EACH (guard, guards) {
        if (hoister_move_guard(hoister, *guard))
            continue;
        ir_build_before(&job->ir, *guard);
        marker_require_guess(job, marker_guess(job, *guard), LLVMGetOperand(*guard, 0));
    }
    if (job->request->speculate) {
        hoister_separate_arrays(hoister);
        hoister_free_roots(hoister);
    }
    LIST_EACH (guard, guards)
        apply(job, *guard);
}
