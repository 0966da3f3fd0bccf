#include "jit/image/inlining.h"

#include "jit/image/general.h"

/* It leaves the loops in the form in which the VM's compiler sees them. */
static const char RECIPE[] =
    "require<profile-summary>,cgscc(inline,function(sroa,early-cse<memssa>,"
    "instsimplify,simplifycfg<no-speculate-blocks>))";

enum {
    HEAVY_SHARE = 200,   /* a call is heavy if it does one part in this many of all the work */
    TOTAL_BUDGET = 2000, /* in instructions */
    /* Of a callee's frame. */
    MOST_FORCED_BYTES = 1024,
    MOST_INLINED_BYTES = 4096,
    MOST_BYTES_IN_RECURSION = 256, /* as in gcc */
};

/* A function with the calls that it makes. */
typedef struct Weight {
    bool is_known;
    double work;
    uint32_t size; /* in instructions, with what it must inline */
} Weight;

static bool can_inline(const Ir *ir, LLVMValueRef call, LLVMValueRef callee) {
    return ir_instructions(ir->arena, callee).count <= HOT_INLINE_LIMIT &&
           ir_frame_bytes(ir, callee) <= MOST_FORCED_BYTES &&
           !ir_attribute(callee, WHOLE_FUNCTION, "noinline") &&
           !ir_attribute(call, WHOLE_FUNCTION, "noinline") && general_can_copy(callee) &&
           g_str_equal(ir_text_attribute(callee, "target-features"),
                       ir_text_attribute(ir_function_of(call), "target-features"));
}

/* LLVM judges a call by its count, and so takes one call of a long loop for cold. */
static Weight force_heavy_calls(const Whole *whole, const StoredFunction *caller, Weight *weights,
                                double heavy) {
    const Ir *ir = &whole->job.pipeline.ir;
    Weight *weight = &weights[caller->index];
    if (weight->is_known)
        return *weight;
    *weight =
        (Weight){true, (double)caller->work, ir_instructions(ir->arena, caller->function).count};
    LIST_EACH (call, whole->calls[caller->index]) {
        LLVMValueRef function = ir_callee(call->call);
        const StoredFunction *callee = function ? whole_stored(whole, function) : NULL;
        if (!callee || callee == caller)
            continue;
        Weight inner = force_heavy_calls(whole, callee, weights, heavy);
        double work = inner.work * (double)call->count / (double)MAX(callee->calls, call->count);
        weight->work += work;
        if (work < heavy || weight->size + inner.size > TOTAL_BUDGET ||
            !ir_attribute(function, WHOLE_FUNCTION, "norecurse") ||
            !can_inline(ir, call->call, function))
            continue;
        ir_add_attribute(ir, call->call, "alwaysinline", 0);
        weight->size += inner.size;
    }
    return *weight;
}

static void follow_profile(const Whole *whole) {
    const Stored *profile = whole->options->profile;
    Weight *weights = ARENA_NEW(whole->job.pipeline.ir.arena, Weight, profile->functions.count);
    double all_work = 0;
    LIST_EACH (stored, profile->functions)
        all_work += (*stored)->function ? (double)(*stored)->work : 0;
    LIST_EACH (stored, profile->functions)
        if ((*stored)->function && (*stored)->runs)
            force_heavy_calls(whole, *stored, weights, all_work / HEAVY_SHARE);
}

/* A call through a pointer may yet become a direct one, from anywhere. */
static bool may_be_in_recursion(LLVMValueRef function) {
    return !ir_attribute(function, WHOLE_FUNCTION, "norecurse") || !ir_is_only_called(function);
}

static void forbid_inlining(const Ir *ir, LLVMValueRef call_or_function) {
    if (!ir_attribute(call_or_function, WHOLE_FUNCTION, "alwaysinline"))
        ir_add_attribute(ir, call_or_function, "noinline", 0);
}

void inlining_keep_large_frames_out(const Ir *ir) {
    ValueList callers = {0};
    IndexMap is_large = {0}, is_listed = {0};
    EACH_FUNCTION (function, ir->module) {
        if (LLVMIsDeclaration(function))
            continue;
        uint64_t bytes = ir_frame_bytes(ir, function);
        map_put(ir->arena, &is_large, function, bytes > MOST_BYTES_IN_RECURSION);
        if (bytes > (ir_is_only_called(function) ? MOST_INLINED_BYTES : MOST_BYTES_IN_RECURSION))
            forbid_inlining(ir, function);
        if (may_be_in_recursion(function)) {
            map_put(ir->arena, &is_listed, function, 0);
            LIST_PUSH(ir->arena, callers, function);
        }
    }
    for (uint32_t next = 0; next < callers.count; next++) {
        ValueList instructions = ir_instructions(ir->arena, callers.items[next]);
        LIST_EACH (call, instructions) {
            LLVMValueRef callee = ir_callee(*call);
            if (!callee || LLVMIsDeclaration(callee))
                continue;
            if (map_get(&is_large, callee)) {
                forbid_inlining(ir, *call);
            } else if (map_get(&is_listed, callee) == NO_INDEX) {
                map_put(ir->arena, &is_listed, callee, 0);
                LIST_PUSH(ir->arena, callers, callee);
            }
        }
    }
}

/* LLVM inlines the only call of a static function at any size, which would leave a few functions
 * too large to copy. That can wait for the second round, so for now none is static. */
void inlining_run(Whole *whole) {
    Pipeline *pipeline = &whole->job.pipeline;
    const Ir *ir = &pipeline->ir;
    inlining_keep_large_frames_out(ir);
    if (whole->options->profile)
        follow_profile(whole);
    ValueList statics = {0};
    EACH_FUNCTION (function, ir->module)
        if (LLVMGetLinkage(function) == LLVMInternalLinkage)
            LIST_PUSH(ir->arena, statics, function);
    LIST_EACH (function, statics)
        LLVMSetLinkage(*function, LLVMExternalLinkage);
    pipeline->error = ir_run_passes(ir, RECIPE, pipeline->machine);
    LIST_EACH (function, statics)
        LLVMSetLinkage(*function, LLVMInternalLinkage);
    if (!pipeline->error)
        pipeline->error = ir_run_passes(ir, "globaldce", pipeline->machine);
}
