#include "jit/speculate/marks.h"

#include "jit/optimise/core/guard.h"
#include "jit/speculate/profile.h"
#include "jit/speculate/resume.h"

/* How often a branch must have gone one way before it is taken never to go the other. */
enum { CONVINCING_COUNT = 64 };

/* One long call shows a value many times. So once a guess has failed in a function, a value that
 * has changed there must hold for several calls before it is guessed again. */
static bool has_evidence(const Source *source, const Site *site) {
    enum { CONVINCING_CALLS = 3 };
    const CallState *state = &source->job->image->calls[source->index];
    uint32_t failed_at = RELAXED_LOAD(state->calls_at_failure);
    return !failed_at || !RELAXED_LOAD(site->counts[1]) ||
           RELAXED_LOAD(state->counter.count) + 1 - failed_at >= CONVINCING_CALLS;
}

void marks_add_value(const Source *source, Word node, LLVMValueRef value, Word resume_at) {
    Word site = source->places[node].site;
    if (site == NO_INDEX || ir_is_indirect_call(source_value(source, node)))
        return;
    Observed observed = profile_observed(source->job->image, site);
    if (!observed.is_reliable || !has_evidence(source, &source->job->image->sites[site]))
        return;
    Guess guess = {.kind = GUESS_VALUE,
                   .index = site,
                   .value_count = observed.length,
                   .has_failed = RELAXED_LOAD(source->job->image->sites[site].failures)};
    for (uint32_t i = 0; i < observed.length; i++) {
        guess.values[i] = ir_integer(LLVMTypeOf(value), observed.values[i]);
        guess.weights[i] = observed.counts[i];
    }
    resume_before(source, resume_at, guess, value);
}

static bool makes_call(const Block *block) {
    EACH_INSTRUCTION (instruction, block->ref)
        if (LLVMIsACallInst(instruction) && !LLVMIsAIntrinsicInst(instruction) &&
            !is_checkpoint(instruction))
            return true;
    return false;
}

/* A loop's ordinary way out will be taken in the end, and a way to `abort` costs nothing as it is.
 */
static bool is_worth_dropping(const Block *from, const Block *to) {
    if (LLVMIsAUnreachableInst(LLVMGetBasicBlockTerminator(to->ref)))
        return false;
    const Loop *loop = from->loop;
    return !loop || loop_contains(loop, to) ||
           (from != loop->header && loop_exits_at(loop, loop->header));
}

bool marks_may_drop(const Block *block, unsigned unused, uint64_t other_count) {
    return other_count >= CONVINCING_COUNT &&
           is_worth_dropping(block, block->successors.items[unused]);
}

bool marks_skips_call(const Block *block, unsigned unused) {
    const Block *cold = block->successors.items[unused];
    return cold->predecessors.count == 1 && makes_call(cold);
}

static void mark_branch(const Source *source, Word index) {
    const Image *image = source->job->image;
    const Node *node = &source->body.nodes.items[index];
    Word first = source->places[index].count;
    uint32_t counts[] = {profile_count(image, first), profile_count(image, first + 1)};
    unsigned unused = counts[0] ? 1 : 0;
    if (counts[unused] || !marks_may_drop(node->block, unused, counts[!unused]))
        return;
    Guess guess = {.kind = GUESS_BRANCH,
                   .index = first + unused,
                   .values = {LLVMConstInt(source->ir->i1, unused, false)},
                   .value_count = 1,
                   .skips_call = marks_skips_call(node->block, unused)};
    ir_build_before(source->ir, node->value);
    resume_before(source, index, guess, LLVMGetCondition(node->value));
}

void marks_add_loop(const Source *source, const Loop *loop, Word resume_at) {
    resume_before(source, resume_at,
                  (Guess){.kind = GUESS_LOOP, .index = source_loop(source, loop)}, NULL);
}

void marks_add(const Source *source) {
    const Body *body = &source->body;
    for (Word index = 0; index < body->nodes.count; index++) {
        const Node *node = &body->nodes.items[index];
        if (!source_covers(source, node->block))
            continue;
        if (source->places[index].site != NO_INDEX) {
            ir_build_before(source->ir, source_value(source, body_after(body, index)));
            marks_add_value(source, index, node->value, body_after(body, index));
        } else if (source->job->request->drop_branches && ir_is_conditional_branch(node->value)) {
            mark_branch(source, index);
        }
    }
    LIST_EACH (loop, body->cfg.loops) {
        const Block *preheader = (*loop)->preheader;
        if (!preheader || !source_covers(source, preheader))
            continue;
        LLVMValueRef jump = LLVMGetBasicBlockTerminator(preheader->ref);
        ir_build_before(source->ir, jump);
        marks_add_loop(source, *loop, body_index(body, jump));
    }
}
