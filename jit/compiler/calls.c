/* Finds the calls that could be inlined, and binds each that is to be to its copy. */
#include "jit/compiler/job.h"

#include <stdlib.h>

static void add_if_own(const Source *source, CallSiteList *sites, CallSite site) {
    const Image *image = source->job->image;
    LLVMValueRef callee = ir_callee(site.call);
    site.callee = callee ? image_symbol_index(ir_name(callee)) : NO_INDEX;
    if (site.callee < image->functions_length &&
        image->functions[site.callee].native_reason == NO_INDEX)
        LIST_PUSH(source->job->ir.arena, *sites, site);
}

static int hottest_first(const void *left, const void *right) {
    const CallSite *a = left, *b = right;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return (a->node > b->node) - (a->node < b->node);
}

CallSiteList calls_find(Source *source) {
    const Job *job = source->job;
    CallSiteList sites = {0};
    for (Word index = 0; index < source->body.nodes.count; index++) {
        const Node *node = &source->body.nodes.items[index];
        const Place *place = &source->places[index];
        if (!LLVMIsACallInst(node->value) || !source_covers(source, node->block))
            continue;
        if (place->count != NO_INDEX) {
            add_if_own(
                source, &sites,
                (CallSite){node->value, index, .count = profile_count(job->image, place->count)});
        } else if (job->request->speculate && ir_is_indirect_call(node->value)) {
            CallSiteList predicted = targets_predict(source, index);
            LIST_EACH (site, predicted)
                add_if_own(source, &sites, *site);
        }
    }
    if (sites.count)
        qsort(sites.items, sites.count, sizeof *sites.items, hottest_first);
    return sites;
}

void calls_inline(Source *source, const CallSite *site, const Instance *callee) {
    const Ir *ir = &source->job->ir;
    LLVMValueRef call = site->call;
    ir_set_callee(call, callee->function);
    if (!callee->has_markers)
        return;
    /* A bundle cannot be added to a call, so the call is made anew. */
    unsigned count = LLVMGetNumArgOperands(call);
    LLVMValueRef *arguments = ARENA_NEW(ir->arena, LLVMValueRef, count);
    for (unsigned i = 0; i < count; i++)
        arguments[i] = LLVMGetOperand(call, i);
    LLVMOperandBundleRef frame = marker_caller_frame(source, site->node);
    ir_build_before(ir, call);
    LLVMValueRef bundled =
        LLVMBuildCallWithOperandBundles(ir->builder, LLVMGetCalledFunctionType(call),
                                        callee->function, arguments, count, &frame, 1, "");
    LLVMDisposeOperandBundle(frame);
    ir_copy_abi(ir, call, bundled);
    Node *node = &source->body.nodes.items[site->node];
    if (node->value == call)
        node->value = bundled;
    ir_replace(call, bundled);
}
