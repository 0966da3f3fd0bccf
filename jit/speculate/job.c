#include "jit/speculate/job.h"

#include "jit/optimise/core/guard.h"

#include <string.h>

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

/* Each version of the code may guess another value for one site. */
static void add_value(Speculation *speculation, const char *value) {
    for (uint32_t i = 0; i < speculation->value_count; i++)
        if (strcmp(speculation->values[i], value) == 0)
            return;
    if (speculation->value_count < GUESS_VALUES)
        speculation->values[speculation->value_count++] = value;
}

void job_report(Job *job, const Guess *guess) {
    static const char *const kinds[] = {[GUESS_VALUE] = "value",
                                        [GUESS_TARGET] = "target",
                                        [GUESS_BRANCH] = "branch",
                                        [GUESS_LOOP] = "arrays"};
    static const ExitReason reasons[] = {[GUESS_VALUE] = EXIT_VALUE,
                                         [GUESS_TARGET] = EXIT_TARGET,
                                         [GUESS_BRANCH] = EXIT_BRANCH,
                                         [GUESS_LOOP] = EXIT_OVERLAP};
    Speculation *speculation = NULL;
    LIST_EACH (known, job->speculations)
        if (known->kind == kinds[guess->kind] && known->index == guess->index)
            speculation = known;
    if (!speculation) {
        LIST_PUSH(job->pipeline.ir.arena, job->speculations,
                  (Speculation){.kind = kinds[guess->kind],
                                .reason = reasons[guess->kind],
                                .function = guess->function,
                                .index = guess->index,
                                .what = job->image ? describe_place(job->image, guess) : NULL});
        speculation = &job->speculations.items[job->speculations.count - 1];
    }
    for (uint32_t i = 0; i < guess->value_count; i++)
        add_value(speculation, describe_value(job, guess->kind, guess->values[i]));
}
