#include "jit/speculate/targets.h"

#include "jit/optimise/core/guard.h"
#include "jit/speculate/profile.h"
#include "jit/speculate/resume.h"

#include <stdlib.h>

/* NO_INDEX for a library's. One of those may have several names at one address, as memcpy and
 * memmove do, and LLVM would assume of it whatever the name promises. */
static Word function_at(const Image *image, int64_t target_value) {
    for (Word index = 0; index < image->functions_length; index++)
        if (image_target_value(image->code, image->symbols[index]) == target_value &&
            (!image->versions_length || image->versions[index].kind != ITEM_EXTERNAL))
            return index;
    return NO_INDEX;
}

/* NULL if the function has another type than the call, as casts of pointers can bring about. */
static LLVMValueRef declare_target(const Source *source, Word index, LLVMValueRef call) {
    if (index == NO_INDEX)
        return NULL;
    LLVMTypeRef type = LLVMGetCalledFunctionType(call);
    const char *name = arena_printf(source->ir->arena, IMAGE_SYMBOL_FORMAT, index,
                                    image_function_name(source->job->image, index));
    LLVMValueRef function = ir_declare(source->ir, name, type);
    return LLVMGlobalGetValueType(function) == type ? function : NULL;
}

static Targets observed_targets(const Job *job, const Observed *observed) {
    Targets targets = {.total = observed->others};
    for (uint32_t i = 0; i < observed->length; i++)
        targets.total += observed->counts[i];
    uint64_t remaining = targets.total;
    for (uint32_t i = 0; i < observed->length && observed->counts[i] >= remaining / TARGET_SHARE;
         i++) {
        LIST_PUSH(
            job->pipeline.ir.arena, targets.tested,
            (Target){function_at(job->image, observed->values[i]), observed->counts[i], NULL});
        remaining -= observed->counts[i];
    }
    return targets;
}

static int commonest_first(const void *left, const void *right) {
    const Target *a = left, *b = right;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

/* A site has room for few targets. The rest are probably the functions that the call could reach
 * and that this function was the last to call. None if the function is one of them, since each
 * would then inline all the others. */
static Targets likely_targets(const Source *source, LLVMValueRef call) {
    const Job *job = source->job;
    LLVMValueRef list = LLVMGetMetadata(call, ir_metadata_kind(source->ir, CANDIDATES_METADATA));
    Targets targets = {0};
    for (unsigned i = 0; list && i < LLVMGetMDNodeNumOperands(list); i++) {
        Word function = (Word)LLVMConstIntGetZExtValue(LLVMGetOperand(list, i));
        const CallState *calls = &job->image->calls[image_current(job->image, function)];
        if (calls == &job->image->calls[source->index])
            return (Targets){0};
        if (RELAXED_LOAD(calls->caller) != source->index + 1)
            continue;
        Target target = {function, RELAXED_LOAD(calls->counter.count), NULL};
        LIST_PUSH(job->pipeline.ir.arena, targets.tested, target);
        targets.total += target.count;
    }
    if (targets.tested.count)
        qsort(targets.tested.items, targets.tested.count, sizeof(Target), commonest_first);
    if (targets.tested.count > MOST_CANDIDATES)
        targets.tested.count = MOST_CANDIDATES;
    return targets;
}

Targets targets_predict(const Source *source, Word node) {
    Job *job = source->job;
    LLVMValueRef call = source_value(source, node);
    Guess seen = {
        .kind = GUESS_TARGET, .function = source->index, .index = source->places[node].site};
    Observed observed = profile_observed(job->image, seen.index);
    Targets targets = observed.others ? likely_targets(source, call) : (Targets){0};
    if (targets.tested.count <= SITE_VALUES)
        targets = observed_targets(job, &observed);

    uint32_t count = 0;
    uint64_t remaining = targets.total;
    LIST_EACH (target, targets.tested) {
        if (!(target->function = declare_target(source, target->index, call)))
            break;
        if (seen.value_count < SITE_VALUES)
            seen.values[seen.value_count++] = target->function;
        remaining -= target->count;
        count++;
    }
    targets.tested.count = count;
    if (count)
        job_report(job, &seen);
    if (count && observed.is_reliable && !remaining) {
        ir_build_before(source->ir, call);
        targets.checkpoint =
            resume_before(source, node, (Guess){.kind = GUESS_TARGET, .index = seen.index}, NULL);
    }
    return targets;
}

/* Ends a block with `call`, so that tests can be added ahead of it, and returns the phi that takes
 * over its result, if it has one. */
static LLVMValueRef isolate(const Ir *ir, LLVMValueRef call, LLVMBasicBlockRef *join) {
    LLVMValueRef next = LLVMGetNextInstruction(call);
    LLVMBasicBlockRef block = ir_split_before(ir, next);
    *join = LLVMGetInstructionParent(next);
    LLVMBuildBr(ir->builder, *join);
    if (ir_has_kind(call, LLVMVoidTypeKind))
        return NULL;
    ir_build_before(ir, next);
    LLVMValueRef result = LLVMBuildPhi(ir->builder, LLVMTypeOf(call), "");
    LLVMReplaceAllUsesWith(call, result);
    LLVMAddIncoming(result, &call, &block, 1);
    return result;
}

/* if (pointer == target) target(...); else call */
static LLVMValueRef add_direct_call(const Ir *ir, LLVMValueRef call, LLVMValueRef target,
                                    const uint32_t weights[2], LLVMBasicBlockRef join,
                                    LLVMValueRef result) {
    ir_split_before(ir, call);
    LLVMBasicBlockRef direct = LLVMInsertBasicBlockInContext(ir->context, join, "");
    LLVMValueRef matches =
        LLVMBuildICmp(ir->builder, LLVMIntEQ, LLVMGetCalledValue(call), target, "");
    ir_set_weights(ir,
                   LLVMBuildCondBr(ir->builder, matches, direct, LLVMGetInstructionParent(call)),
                   weights, 2);
    LLVMPositionBuilderAtEnd(ir->builder, direct);
    LLVMValueRef copy = LLVMInstructionClone(call);
    ir_set_callee(copy, target);
    LLVMInsertIntoBuilder(ir->builder, copy);
    LLVMBuildBr(ir->builder, join);
    if (result)
        LLVMAddIncoming(result, &copy, &direct, 1);
    return copy;
}

static void guard_call(const Ir *ir, LLVMValueRef call, LLVMValueRef target,
                       LLVMValueRef checkpoint) {
    ir_build_before(ir, call);
    guard_add(ir, checkpoint, guard_tag(checkpoint), GUARD_GUESS,
              LLVMBuildICmp(ir->builder, LLVMIntEQ, LLVMGetCalledValue(call), target, ""));
    LLVMInstructionEraseFromParent(checkpoint);
    ir_set_callee(call, target);
}

ValueList targets_make_direct(const Ir *ir, LLVMValueRef call, const Targets *targets) {
    ValueList calls = {0};
    LLVMValueRef result = NULL;
    LLVMBasicBlockRef join = NULL;
    uint64_t remaining = targets->total;
    LIST_EACH (target, targets->tested) {
        remaining -= target->count;
        if (targets->checkpoint && !remaining) {
            guard_call(ir, call, target->function, targets->checkpoint);
            LIST_PUSH(ir->arena, calls, call);
            break;
        }
        if (!join)
            result = isolate(ir, call, &join);
        uint32_t weights[] = {target->count,
                              remaining < UINT32_MAX ? (uint32_t)remaining + 1 : UINT32_MAX};
        LIST_PUSH(ir->arena, calls,
                  add_direct_call(ir, call, target->function, weights, join, result));
    }
    return calls;
}
