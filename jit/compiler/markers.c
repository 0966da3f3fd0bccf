/* Markers, and the interpreter frames that they carry. */
#include "jit/compiler/job.h"

#include <string.h>

static const char MARKER_PREFIX[] = "aotjit.guess.";
static const char REQUIREMENT[] = "aotjit.require";
static const char BUNDLE_TAG[] = "deopt";

/* The interpreter has room of its own for a local that nothing has touched yet. Keeping that one's
 * address out of the exit lets the optimiser turn it into registers. */
static bool is_untouched_local(const Source *source, Word index, Word point) {
    const Body *body = &source->body;
    if (!ir_is_local(body->nodes.items[index].value) || body->cfg.irreducible)
        return false;
    const Loop *outermost = body->nodes.items[point].block->loop;
    while (outermost && outermost->parent)
        outermost = outermost->parent;
    EACH_USE (use, body->nodes.items[index].value) {
        LLVMValueRef user = LLVMGetUser(use);
        Word position = body_index(body, user);
        if (is_marker(user) || ir_is_hint(user))
            continue;
        /* A phi takes its operand in an earlier block, and a rebuilt call has no position. */
        if (position == NO_INDEX || position < point || LLVMIsAPHINode(user) ||
            (outermost && loop_contains(outermost, body->nodes.items[position].block)))
            return false;
    }
    return true;
}

/* OSR code works on the interpreter's own frame, which still holds what was computed before. */
static LLVMOperandBundleRef build_frame(Source *source, Word point, Word awaited, bool has_values) {
    Job *job = source->job;
    FrameShape shape = {
        .function = source->index, .pc = source->places[point].pc, .result_slot = NO_INDEX};
    ValueList operands = {0};
    LIST_PUSH(job->ir.arena, operands, ir_i32(&job->ir, job->frames.count));
    IndexList live = has_values ? body_live_before(&source->body, point) : (IndexList){0};
    LIST_EACH (index, live) {
        const Node *node = &source->body.nodes.items[*index];
        if (*index == awaited) {
            shape.result_slot = source->places[awaited].slot;
        } else if (source_covers(source, node->block) &&
                   !is_untouched_local(source, *index, point)) {
            LIST_PUSH(job->ir.arena, operands, node->value);
            LIST_PUSH(job->ir.arena, shape.slots, source->places[*index].slot);
        }
    }
    LIST_PUSH(job->ir.arena, job->frames, shape);
    source->has_markers = true;
    return LLVMCreateOperandBundle(BUNDLE_TAG, strlen(BUNDLE_TAG), operands.items, operands.count);
}

LLVMOperandBundleRef marker_caller_frame(Source *source, Word index) {
    return build_frame(source, index + 1, index, true);
}

static LLVMValueRef declare_marker(const Ir *ir, LLVMValueRef value) {
    const char *name = arena_printf(ir->arena, "%s%u", MARKER_PREFIX, ir_integer_bits(value));

    LLVMTypeRef parameters[] = {LLVMTypeOf(value), ir->i32};
    LLVMValueRef function =
        ir_declare(ir, name, LLVMFunctionType(parameters[0], parameters, 2, false));
    ir_add_attribute(ir, function, "memory", MEMORY_ONLY_INACCESSIBLE);
    return function;
}

LLVMValueRef marker_add(Source *source, Guess guess, LLVMValueRef value, Word resume_at) {
    Job *job = source->job;
    const Ir *ir = &job->ir;
    /* Before OSR code has entered its loop, it has changed nothing. */
    const Loop *osr_loop = source->osr_loop;
    bool has_values = !osr_loop || LLVMGetInsertBlock(ir->builder) != osr_loop->preheader->ref;
    LLVMOperandBundleRef frame = build_frame(source, resume_at, NO_INDEX, has_values);
    LLVMValueRef function = declare_marker(ir, value);
    LLVMValueRef arguments[] = {value, ir_i32(ir, 0)};
    LLVMValueRef marker = LLVMBuildCallWithOperandBundles(
        ir->builder, LLVMGlobalGetValueType(function), function, arguments, 2, &frame, 1, "");
    LLVMDisposeOperandBundle(frame);
    guess.function = source->index;
    marker_set_guess(job, marker, guess);
    return marker;
}

bool is_marker(LLVMValueRef value) {
    LLVMValueRef callee = ir_callee(value);
    return callee && strncmp(ir_name(callee), MARKER_PREFIX, strlen(MARKER_PREFIX)) == 0;
}

Guess *marker_guess(const Job *job, LLVMValueRef marker) {
    return &job->guesses.items[LLVMConstIntGetZExtValue(LLVMGetOperand(marker, 1))];
}

void marker_set_guess(Job *job, LLVMValueRef marker, Guess guess) {
    LLVMSetOperand(marker, 1, ir_i32(&job->ir, job->guesses.count));
    LIST_PUSH(job->ir.arena, job->guesses, guess);
}

void marker_require(const Job *job, LLVMValueRef condition, Blame blame) {
    const Ir *ir = &job->ir;
    if (condition == LLVMConstAllOnes(ir->i1))
        return;
    LLVMValueRef arguments[] = {condition, ir_i32(ir, blame.reason), ir_i32(ir, blame.function),
                                ir_i32(ir, blame.index)};
    ir_build_call(ir, REQUIREMENT, ir->void_type, arguments, 4);
}

void marker_require_guess(const Job *job, const Guess *guess, LLVMValueRef value) {
    static const ExitReason reasons[] = {[GUESS_VALUE] = EXIT_VALUE,
                                         [GUESS_TARGET] = EXIT_TARGET,
                                         [GUESS_BRANCH] = EXIT_BRANCH,
                                         [GUESS_STAY] = EXIT_PLANNED};
    const Ir *ir = &job->ir;
    if (job->request->stress && guess->kind != GUESS_STAY)
        marker_require(job, ir_build_call(ir, "aotjit_stress_passes", ir->i1, NULL, 0),
                       (Blame){EXIT_STRESS, guess->function, 0});
    marker_require(job, LLVMBuildICmp(ir->builder, LLVMIntEQ, value, guess->values[0], ""),
                   (Blame){reasons[guess->kind], guess->function, guess->index});
}

bool is_requirement(LLVMValueRef value) {
    return ir_calls(value, REQUIREMENT);
}

ValueList markers_find(const Job *job, const Cfg *cfg) {
    ValueList markers = {0};
    LIST_EACH (block, cfg->blocks)
        EACH_INSTRUCTION (instruction, block->ref)
            if (is_marker(instruction))
                LIST_PUSH(job->ir.arena, markers, instruction);
    return markers;
}
