#include "jit/speculate/job.h"

#include "jit/optimise/core/guard.h"

uint32_t job_add_guess(Job *job, Guess guess) {
    LIST_PUSH(job->pipeline.ir.arena, job->guesses, guess);
    return job->guesses.count - 1;
}

Guess job_guess(const Job *job, LLVMValueRef call) {
    return job->guesses.items[guard_tag(call)];
}

static const char *describe_value(const Job *job, GuessKind kind, LLVMValueRef value) {
    if (kind == GUESS_BRANCH)
        return LLVMIsNull(value) ? "false" : "true";
    if (kind == GUESS_VALUE)
        return arena_printf(job->pipeline.ir.arena, "%lld", LLVMConstIntGetSExtValue(value));
    Word index = image_symbol_index(ir_name(value));
    return index == NO_INDEX ? arena_printf(job->pipeline.ir.arena, "%s", ir_name(value))
                             : image_function_name(job->image, index);
}

static const char *describe_place(const Image *image, const Guess *guess) {
    if (guess->kind == GUESS_BRANCH)
        return "a test that never went the other way";
    if (guess->kind == GUESS_LOOP)
        return "the arrays of a loop do not overlap";
    return image->strings + image->site_names[guess->index];
}

void job_report(Job *job, const Guess *guess) {
    static const char *const kinds[] = {[GUESS_VALUE] = "value",
                                        [GUESS_TARGET] = "target",
                                        [GUESS_BRANCH] = "branch",
                                        [GUESS_LOOP] = "arrays"};
    Speculation speculation = {
        .kind = kinds[guess->kind],
        .function = guess->function,
        .index = guess->index,
        .what = job->image ? describe_place(job->image, guess) : NULL,
        .value_count = guess->value_count,
    };
    LIST_EACH (known, job->speculations)
        if (known->kind == speculation.kind && known->index == speculation.index)
            return;
    for (uint32_t i = 0; i < guess->value_count; i++)
        speculation.values[i] = describe_value(job, guess->kind, guess->values[i]);
    LIST_PUSH(job->pipeline.ir.arena, job->speculations, speculation);
}
