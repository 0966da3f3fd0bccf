#include "jit/image/hunches.h"

#include "jit/optimise/core/guard.h"
#include "jit/speculate/marks.h"

#include <stdlib.h>

enum {
    /* A value counts in a run if it makes up one in this many, and all the others together less. */
    RARE = 64,
    MOST_VALUES_OF_RUN = 8,
    FULL_WEIGHT = 1 << 20,
};

typedef struct Candidate {
    int64_t value;
    double work;
    RunSet runs;
} Candidate;

typedef LIST(Candidate) Candidates;

static void add_checkpoint(Whole *whole, LLVMValueRef before, LLVMValueRef value, Guess guess) {
    const Ir *ir = &whole->job.pipeline.ir;
    guess.function = whole_stored(whole, ir_function_of(before))->index;
    guess.index = whole->job.guesses.count;
    ir_build_before(ir, before);
    LLVMValueRef checkpoint = checkpoint_add(ir, job_add_guess(&whole->job, guess), 0, value, NULL);
    ir_set_text_attribute(ir, LLVMGetCalledValue(checkpoint), "call-inline-cost", "0");
}

static void add_candidate(Arena *arena, Candidates *candidates, Candidate candidate) {
    LIST_EACH (known, *candidates) {
        if (known->value == candidate.value) {
            known->work += candidate.work;
            known->runs |= candidate.runs;
            return;
        }
    }
    LIST_PUSH(arena, *candidates, candidate);
}

static bool is_common(const Seen *seen, RunSet run, uint64_t total) {
    return seen->runs == run && !seen->is_other && seen->count >= total / RARE;
}

/* A large size is seen seldom and takes long, so a value weighs by the work of its run, and not by
 * its count. Returns false if the run had too many values to guess. */
static bool consider_run(const Whole *whole, const Tally *tally, unsigned number,
                         Candidates *candidates) {
    RunSet run = (RunSet)1 << number;
    uint64_t total = 0, covered = 0, values = 0;
    LIST_EACH (seen, tally->seen)
        total += seen->runs == run ? seen->count : 0;
    LIST_EACH (seen, tally->seen) {
        covered += is_common(seen, run, total) ? seen->count : 0;
        values += is_common(seen, run, total);
    }
    if (values > MOST_VALUES_OF_RUN || total - covered > total / RARE)
        return false;
    double work = (double)whole->options->profile->run_work[number];
    LIST_EACH (seen, tally->seen)
        if (is_common(seen, run, total))
            add_candidate(whole->job.pipeline.ir.arena, candidates,
                          (Candidate){seen->what, work * (double)seen->count / (double)total, run});
    return true;
}

static int heaviest_first(const void *left, const void *right) {
    const Candidate *a = left, *b = right;
    if (a->work != b->work)
        return a->work > b->work ? -1 : 1;
    return (a->value > b->value) - (a->value < b->value);
}

void hunches_add_value(Whole *whole, const Body *body, const Tally *tally) {
    LLVMValueRef value = body->nodes.items[tally->node].value;
    Guess guess = {.kind = GUESS_VALUE};
    Candidates candidates = {0};
    RunSet runs = 0;
    LIST_EACH (seen, tally->seen)
        runs |= seen->runs;
    for (unsigned number = 0; number < MOST_RUNS; number++)
        if (runs >> number & 1 && !consider_run(whole, tally, number, &candidates))
            guess.unsure_runs |= (RunSet)1 << number;
    if (!candidates.count)
        return;
    qsort(candidates.items, candidates.count, sizeof(Candidate), heaviest_first);
    LIST_EACH (candidate, candidates) {
        if (guess.value_count == GUESS_VALUES) {
            guess.unsure_runs |= candidate->runs;
            continue;
        }
        double share = candidate->work / (candidates.items[0].work + 1);
        guess.values[guess.value_count] = ir_integer(LLVMTypeOf(value), candidate->value);
        guess.weights[guess.value_count] = 1 + (uint32_t)(FULL_WEIGHT * share);
        guess.runs[guess.value_count++] = candidate->runs;
    }
    LLVMValueRef next = body->nodes.items[body_after(body, tally->node)].value;
    add_checkpoint(whole, next, value, guess);
}

void hunches_add_branch(Whole *whole, LLVMValueRef branch, const Block *block, const Seen ways[2]) {
    Guess guess = {.kind = GUESS_BRANCH, .unsure_runs = ways[0].runs & ways[1].runs};
    for (unsigned unused = 0; unused < 2; unused++) {
        RunSet runs = ways[!unused].runs & ~guess.unsure_runs;
        if (!runs)
            continue;
        if (block && !marks_may_drop(block, unused, ways[!unused].count)) {
            guess.unsure_runs |= runs;
            continue;
        }
        guess.skips_call |= !block || marks_skips_call(block, unused);
        guess.values[guess.value_count] = LLVMConstInt(whole->job.pipeline.ir.i1, unused, false);
        guess.runs[guess.value_count++] = runs;
    }
    if (guess.value_count)
        add_checkpoint(whole, branch, LLVMGetCondition(branch), guess);
}
