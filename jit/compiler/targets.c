/* Makes a call through a pointer direct, where its targets are predictable. */
#include "jit/compiler/job.h"

#include <stdlib.h>

/* A target is worth a test if it takes at least one in this many of the calls that get that far. */
enum { TARGET_SHARE = 3 };
/* A row of up to this many tests is quicker than a call through the pointer and the stub. */
enum { MOST_CANDIDATES = 16 };

/* An index into the image's symbols, or NO_INDEX. */
static Word symbol_at(const Image *image, int64_t target_value) {
    for (Word index = 0; index < image->symbols_length; index++) {
        bool is_nameable =
            index < image->functions_length || image->strings[image->symbol_names[index]];
        if (is_nameable && image_target_value(image->code, image->symbols[index]) == target_value)
            return index;
    }
    return NO_INDEX;
}

/* NULL if the function has another type than the call, as casts of pointers can bring about. */
static LLVMValueRef declare_target(const Job *job, Word symbol, LLVMValueRef call) {
    if (symbol == NO_INDEX)
        return NULL;
    LLVMTypeRef type = LLVMGetCalledFunctionType(call);
    const char *name = symbol < job->image->functions_length
                           ? arena_printf(job->ir.arena, IMAGE_SYMBOL_FORMAT, symbol,
                                          image_function_name(job->image, symbol))
                           : job->image->strings + job->image->symbol_names[symbol];
    LLVMValueRef function = ir_declare(&job->ir, name, type);
    return LLVMGlobalGetValueType(function) == type ? function : NULL;
}

/* Moves `call` into a block of its own, ahead of which tests can be added, and returns the phi that
 * takes over its result, if it has one. */
static LLVMValueRef isolate(Source *source, Word index, LLVMBasicBlockRef *join) {
    const Ir *ir = &source->job->ir;
    LLVMValueRef call = source->body.nodes.items[index].value, next = LLVMGetNextInstruction(call);
    LLVMBasicBlockRef block = ir_split_before(ir, next);
    *join = LLVMGetInstructionParent(next);
    LLVMBuildBr(ir->builder, *join);
    if (ir_has_kind(call, LLVMVoidTypeKind))
        return NULL;
    ir_build_before(ir, next);
    LLVMValueRef result = LLVMBuildPhi(ir->builder, LLVMTypeOf(call), "");
    LLVMReplaceAllUsesWith(call, result);
    LLVMAddIncoming(result, &call, &block, 1);
    source->body.nodes.items[index].value = result;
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

typedef struct Target {
    Word symbol;
    uint32_t count;
} Target;

typedef struct Targets {
    LIST(Target) tested; /* the commonest first */
    uint64_t total;      /* of calls, to these and to others */
    bool is_complete;    /* no other need be allowed for */
} Targets;

static Targets observed_targets(const Job *job, const Observed *observed) {
    Targets targets = {.total = observed->others, .is_complete = observed->is_reliable};
    for (uint32_t i = 0; i < observed->length; i++)
        targets.total += observed->counts[i];
    uint64_t remaining = targets.total;
    for (uint32_t i = 0; i < observed->length && observed->counts[i] >= remaining / TARGET_SHARE;
         i++) {
        LIST_PUSH(job->ir.arena, targets.tested,
                  (Target){symbol_at(job->image, observed->values[i]), observed->counts[i]});
        remaining -= observed->counts[i];
    }
    return targets;
}

static int commonest_first(const void *left, const void *right) {
    const Target *a = left, *b = right;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return (a->symbol > b->symbol) - (a->symbol < b->symbol);
}

/* A site has room for few targets. The rest are probably the functions that the call could reach
 * and that this function was the last to call. None if the function is one of them, since each
 * would then inline all the others. */
static Targets likely_targets(const Source *source, LLVMValueRef call) {
    const Job *job = source->job;
    LLVMValueRef list = LLVMGetMetadata(call, ir_metadata_kind(&job->ir, CANDIDATES_METADATA));
    Targets targets = {0};
    for (unsigned i = 0; list && i < LLVMGetMDNodeNumOperands(list); i++) {
        Word function = (Word)LLVMConstIntGetZExtValue(LLVMGetOperand(list, i));
        const CallState *calls = &job->image->calls[function];
        if (function == source->index)
            return (Targets){0};
        if (RELAXED_LOAD(calls->caller) != source->index + 1)
            continue;
        Target target = {function, RELAXED_LOAD(calls->counter.count)};
        LIST_PUSH(job->ir.arena, targets.tested, target);
        targets.total += target.count;
    }
    if (targets.tested.count)
        qsort(targets.tested.items, targets.tested.count, sizeof(Target), commonest_first);
    if (targets.tested.count > MOST_CANDIDATES)
        targets.tested.count = MOST_CANDIDATES;
    return targets;
}

/* The commonest targets are tested for. If no other has been seen, the last test is a guard. */
CallSiteList targets_predict(Source *source, Word index) {
    CallSiteList sites = {0};
    Job *job = source->job;
    LLVMValueRef call = source->body.nodes.items[index].value, result = NULL;
    LLVMBasicBlockRef join = NULL;
    Guess seen = {
        .kind = GUESS_TARGET, .function = source->index, .index = source->places[index].site};
    Observed observed = profile_observed(job->image, seen.index);
    Targets targets = observed.others ? likely_targets(source, call) : (Targets){0};
    if (targets.tested.count <= SITE_VALUES)
        targets = observed_targets(job, &observed);

    uint64_t remaining = targets.total;
    LIST_EACH (tested, targets.tested) {
        LLVMValueRef target = declare_target(job, tested->symbol, call);
        if (!target)
            break;
        if (seen.value_count < SITE_VALUES)
            seen.values[seen.value_count++] = target;
        remaining -= tested->count;
        CallSite site = {.call = call, .node = index, .count = tested->count};
        if (targets.is_complete && !remaining) {
            Guess guess = {
                .kind = GUESS_TARGET, .index = seen.index, .values = {target}, .value_count = 1};
            ir_build_before(&job->ir, call);
            marker_add(source, guess, LLVMGetCalledValue(call), index);
            ir_set_callee(call, target);
        } else {
            if (!join)
                result = isolate(source, index, &join);
            uint32_t weights[] = {tested->count,
                                  remaining < UINT32_MAX ? (uint32_t)remaining + 1 : UINT32_MAX};
            site.call = add_direct_call(&job->ir, call, target, weights, join, result);
        }
        LIST_PUSH(job->ir.arena, sites, site);
    }
    if (seen.value_count)
        guards_report(job, &seen);
    return sites;
}
