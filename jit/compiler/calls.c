#include "jit/compiler/calls.h"

#include "jit/speculate/profile.h"
#include "jit/speculate/resume.h"

static void add_callee(const Source *source, Calls *calls, Call *call, Word function,
                       uint32_t count) {
    const Image *image = source->job->image;
    Arena *arena = source->ir->arena;
    function = image_current(image, function);
    Callee *callee = ARENA_NEW(arena, Callee, 1);
    *callee = (Callee){.function = function, .count = count, .call = call->call};
    LIST_PUSH(arena, call->callees, callee);
    if (function < image->functions_length && image->functions[function].native_reason == NO_INDEX)
        LIST_PUSH(arena, calls->hottest_first, callee);
}

/* By insertion, which keeps equals in their order. */
static void sort_hottest_first(const Callees *callees) {
    for (uint32_t next = 1; next < callees->count; next++) {
        Callee *callee = callees->items[next];
        uint32_t place = next;
        for (; place && callees->items[place - 1]->count < callee->count; place--)
            callees->items[place] = callees->items[place - 1];
        callees->items[place] = callee;
    }
}

Calls calls_find(const Source *source) {
    Job *job = source->job;
    Calls calls = {0};
    for (Word node = 0; node < source->body.nodes.count; node++) {
        Call call = {.node = node, .call = source_value(source, node)};
        Word count = source->places[node].count;
        if (!LLVMIsACallInst(call.call) ||
            !source_covers(source, source->body.nodes.items[node].block))
            continue;
        if (count != NO_INDEX && ir_callee(call.call)) {
            add_callee(source, &calls, &call, image_symbol_index(ir_name(ir_callee(call.call))),
                       profile_count(job->image, count));
        } else if (ir_is_indirect_call(call.call) && source->places[node].site != NO_INDEX &&
                   pipeline_is_on(&job->pipeline, PASS_GUESS_TARGETS)) {
            uint64_t start_ns = pipeline_clock_ns();
            call.targets = targets_predict(source, node);
            pipeline_record(&job->pipeline, PASS_GUESS_TARGETS, call.targets.tested.count,
                            start_ns);
            LIST_EACH (target, call.targets.tested)
                add_callee(source, &calls, &call, target->index, target->count);
        }
        if (call.callees.count)
            LIST_PUSH(source->ir->arena, calls.all, call);
    }
    sort_hottest_first(&calls.hottest_first);
    return calls;
}

void calls_save_states(const Source *source, const Calls *calls) {
    LIST_EACH (call, calls->all) {
        ir_build_before(source->ir, call->call);
        LIST_EACH (callee, call->callees)
            if ((*callee)->has_guards && !call->checkpoint)
                call->checkpoint = resume_after_call(source, call->node);
    }
}

/* A state cannot be added to a call, so the call is made anew. */
static void give_state(const Ir *ir, LLVMValueRef call, LLVMValueRef checkpoint) {
    unsigned count = LLVMGetNumArgOperands(call);
    LLVMValueRef *arguments = ARENA_NEW(ir->arena, LLVMValueRef, count);
    for (unsigned i = 0; i < count; i++)
        arguments[i] = LLVMGetOperand(call, i);
    LLVMOperandBundleRef state = LLVMGetOperandBundleAtIndex(checkpoint, 0);
    ir_build_before(ir, call);
    LLVMValueRef bundled =
        LLVMBuildCallWithOperandBundles(ir->builder, LLVMGetCalledFunctionType(call),
                                        LLVMGetCalledValue(call), arguments, count, &state, 1, "");
    LLVMDisposeOperandBundle(state);
    ir_copy_abi(ir, call, bundled);
    ir_replace(call, bundled);
}

static void bind(const Ir *ir, LLVMValueRef call, const Callee *callee, LLVMValueRef checkpoint) {
    /* Unlike compiled code, the stub's declaration says what memory the source touches. */
    LLVMAttributeRef effects = ir_attribute(ir_callee(call), WHOLE_FUNCTION, "memory");
    if (effects)
        LLVMAddCallSiteAttribute(call, WHOLE_FUNCTION, effects);
    /* What is inlined has been settled, and the callee's own attribute says it. */
    ir_remove_attribute(call, "alwaysinline");
    ir_remove_attribute(call, "noinline");
    ir_set_callee(call, callee->code);
    if (callee->has_guards)
        give_state(ir, call, checkpoint);
}

void calls_bind(const Ir *ir, const Calls *calls) {
    LIST_EACH (call, calls->all) {
        ValueList direct = call->targets.tested.count
                               ? targets_make_direct(ir, call->call, &call->targets)
                               : (ValueList){&call->call, 1, 1};
        for (uint32_t i = 0; i < direct.count; i++)
            if (call->callees.items[i]->code)
                bind(ir, direct.items[i], call->callees.items[i], call->checkpoint);
        if (call->checkpoint)
            LLVMInstructionEraseFromParent(call->checkpoint);
    }
}
