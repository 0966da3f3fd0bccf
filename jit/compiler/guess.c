/* Marks what the profile suggests about one function's values and branches. */
#include "jit/compiler/job.h"

/* How often a branch must have gone one way before it is taken never to go the other. */
enum { CONVINCING_COUNT = 64 };

LLVMValueRef guess_value(Source *source, Word index, LLVMValueRef value, Word resume_at) {
    Word site = source->places[index].site;
    if (site == NO_INDEX || ir_is_indirect_call(source->body.nodes.items[index].value))
        return value;
    Observed observed = profile_observed(source->job->image, site);
    if (!observed.is_reliable)
        return value;
    Guess guess = {.kind = GUESS_VALUE, .index = site, .value_count = observed.length};
    for (uint32_t i = 0; i < observed.length; i++)
        guess.values[i] = ir_integer(LLVMTypeOf(value), observed.values[i]);
    return marker_add(source, guess, value, resume_at);
}

static void mark_value(Source *source, Word index) {
    Body *body = &source->body;
    LLVMValueRef value = body->nodes.items[index].value;
    Word next = body_after(body, index);
    ValueList users = ir_users(body->arena, value);
    ir_build_before(&source->job->ir, body->nodes.items[next].value);
    LLVMValueRef marker = guess_value(source, index, value, next);
    /* The markers of earlier parameters come before this one, and must keep the original. */
    LIST_EACH (user, users)
        if (!is_marker(*user))
            ir_replace_operand(*user, value, marker);
    body->nodes.items[index].value = marker;
}

static bool makes_call(const Block *block) {
    EACH_INSTRUCTION (instruction, block->ref)
        if (LLVMIsACallInst(instruction) && !LLVMIsAIntrinsicInst(instruction) &&
            !is_marker(instruction))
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

static void mark_branch(Source *source, Word index) {
    const Job *job = source->job;
    const Node *node = &source->body.nodes.items[index];
    Word first = source->places[index].count;
    uint32_t counts[] = {profile_count(job->image, first), profile_count(job->image, first + 1)};
    unsigned unused = counts[0] ? 1 : 0;
    const Block *cold = node->block->successors.items[unused];
    if (counts[unused] || counts[!unused] < CONVINCING_COUNT ||
        !is_worth_dropping(node->block, cold))
        return;
    Guess guess = {.kind = GUESS_BRANCH,
                   .index = first + unused,
                   .values = {LLVMConstInt(job->ir.i1, unused, false)},
                   .value_count = 1,
                   .skips_call = cold->predecessors.count == 1 && makes_call(cold)};
    ir_build_before(&job->ir, node->value);
    LLVMSetCondition(node->value, marker_add(source, guess, LLVMGetCondition(node->value), index));
}

void guess_checkpoint(Source *source, const Loop *loop, Word resume_at) {
    const Job *job = source->job;
    Guess guess = {.kind = GUESS_CHECKPOINT,
                   .index = job->image->functions[source->index].first_loop + loop->index};
    ir_build_before(&job->ir, LLVMGetBasicBlockTerminator(loop->preheader->ref));
    marker_add(source, guess, LLVMConstNull(job->ir.i1), resume_at);
}

void guess_from_profile(Source *source) {
    const Body *body = &source->body;
    for (Word index = 0; index < body->nodes.count; index++) {
        const Node *node = &body->nodes.items[index];
        if (!source_covers(source, node->block))
            continue;
        if (source->places[index].site != NO_INDEX && !ir_is_indirect_call(node->value))
            mark_value(source, index);
        else if (source->job->request->drop_branches && ir_is_conditional_branch(node->value))
            mark_branch(source, index);
    }
    LIST_EACH (loop, body->cfg.loops)
        if ((*loop)->preheader && source_covers(source, (*loop)->preheader))
            guess_checkpoint(
                source, *loop,
                body_index(body, LLVMGetBasicBlockTerminator((*loop)->preheader->ref)));
}
