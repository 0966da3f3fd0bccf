#include "jit/speculate/resume.h"

#include "jit/optimise/core/guard.h"

#include <string.h>

static const char BUNDLE_TAG[] = "deopt";

/* The interpreter has room of its own for a local that nothing can have touched yet. Keeping that
 * one's address out of the state lets the optimiser turn it into registers. */
static bool is_untouched(const Body *body, LLVMValueRef local, Word point, const bool *is_before) {
    EACH_USE (use, local) {
        Word user = body_index(body, LLVMGetUser(use));
        if (user == NO_INDEX || ir_is_hint(LLVMGetUser(use))) /* such as an earlier checkpoint */
            continue;
        const Block *block = body->nodes.items[user].block;
        if (is_before[block->order] || (block == body->nodes.items[point].block && user < point))
            return false;
    }
    return true;
}

/* OSR code works on the interpreter's own frame, which still holds what was computed before. */
static ValueList build_frame(const Source *source, Word point, Word awaited, bool has_values) {
    Job *job = source->job;
    const Body *body = &source->body;
    Arena *arena = source->ir->arena;
    FrameShape shape = {
        .function = source->index, .pc = source->places[point].pc, .result_slot = NO_INDEX};
    ValueList state = {0};
    LIST_PUSH(arena, state, ir_i32(source->ir, job->frames.count));
    IndexList live = has_values ? body_live_before(body, point) : (IndexList){0};
    const bool *is_before = NULL;
    LIST_EACH (index, live) {
        const Node *node = &body->nodes.items[*index];
        bool is_local = *index >= body->parameter_count && *index < body->start;
        if (is_local && !is_before)
            is_before = cfg_blocks_before(arena, &body->cfg, body->nodes.items[point].block, NULL);
        if (*index == awaited) {
            shape.result_slot = source->places[awaited].slot;
        } else if (source_covers(source, node->block) &&
                   !(is_local && is_untouched(body, node->value, point, is_before))) {
            LIST_PUSH(arena, state, node->value);
            LIST_PUSH(arena, shape.slots, source->places[*index].slot);
        }
    }
    LIST_PUSH(arena, job->frames, shape);
    return state;
}

/* A loop whose checks have failed gets no more of that kind. */
static uint32_t allowed_kinds(const Image *image, const Guess *guess) {
    if (guess->kind != GUESS_LOOP)
        return 0;
    const LoopState *state = &image->loop_states[guess->index];
    return GUARD_GUESS | (RELAXED_LOAD(state->failures) ? 0 : GUARD_HOISTING) |
           (RELAXED_LOAD(state->overlaps) ? 0 : GUARD_OVERLAP);
}

static LLVMValueRef add_checkpoint(const Source *source, Guess guess, LLVMValueRef value,
                                   ValueList state) {
    guess.function = source->index;
    LLVMOperandBundleRef bundle =
        LLVMCreateOperandBundle(BUNDLE_TAG, strlen(BUNDLE_TAG), state.items, state.count);
    LLVMValueRef checkpoint = checkpoint_add(source->ir, job_add_guess(source->job, guess),
                                             allowed_kinds(source->job->image, &guess),
                                             value ? value : LLVMConstNull(source->ir->i1), bundle);
    LLVMDisposeOperandBundle(bundle);
    return checkpoint;
}

LLVMValueRef resume_before(const Source *source, Word node, Guess guess, LLVMValueRef value) {
    /* Before OSR code has entered its loop, it has changed nothing. */
    const Loop *osr_loop = source->osr_loop;
    bool has_values =
        !osr_loop || LLVMGetInsertBlock(source->ir->builder) != osr_loop->preheader->ref;
    return add_checkpoint(source, guess, value, build_frame(source, node, NO_INDEX, has_values));
}

LLVMValueRef resume_after_call(const Source *source, Word node) {
    return add_checkpoint(source, (Guess){0}, NULL, build_frame(source, node + 1, node, true));
}

void resume_unless(const Source *source, Word node, LLVMValueRef condition) {
    LLVMValueRef checkpoint = resume_before(source, node, (Guess){0}, NULL);
    guard_add(source->ir, checkpoint, guard_tag(checkpoint), GUARD_GUESS, condition);
    LLVMInstructionEraseFromParent(checkpoint);
}
