/* Decides what to inline, and brings those functions into the root's module. */
#include "jit/compiler/job.h"

#include <llvm-c/BitReader.h>
#include <llvm-c/Linker.h>
#include <string.h>

/* In instructions. */
enum {
    TINY_LIMIT = 8, /* no larger than the code for calling it */
    SMALL_LIMIT = 24,
    RECURSIVE_LIMIT = 60,
    UNPROFILED_LIMIT = 120,
    TOTAL_BUDGET = 2000,
};

/* A call is hot if one in this many calls of the root gets as far as making it. */
enum { HOT_SHARE = 16, DEEPEST_INLINING = 12 };

static Instance prepare(Job *job, Word index, LLVMValueRef function, const Source *caller,
                        double share, uint32_t budget);

static LLVMModuleRef read_module(const Image *image, Word index, LLVMContextRef context) {
    const FunctionInfo *info = &image->functions[index];
    LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRange(
        image->bitcode + info->bitcode, info->bitcode_bytes, "", false);
    LLVMModuleRef module;
    bool failed = LLVMParseBitcodeInContext2(context, buffer, &module);
    LLVMDisposeMemoryBuffer(buffer);
    return failed ? NULL : module;
}

/* Frees the name for the next function to be read. */
static LLVMValueRef take_body(const Job *job, Word index) {
    LLVMValueRef function = LLVMGetNamedFunction(job->ir.module, IMAGE_BODY_NAME);
    const char *name =
        arena_printf(job->ir.arena, "code.%s", image_function_name(job->image, index));
    LLVMSetValueName2(function, name, strlen(name));
    /* Counters and exits touch memory that the source does not. */
    ir_remove_attribute(function, "memory");
    return function;
}

static unsigned times_in_progress(const Source *source, Word index) {
    unsigned times = 0, depth = 0;
    for (; source; source = source->caller, depth++)
        times += source->index == index;
    return depth > DEEPEST_INLINING ? depth : times;
}

/* A call in a loop counts as once, so that what is rare in the callee stays rare. */
static double share_of(const Source *source, const CallSite *site) {
    uint32_t calls = RELAXED_LOAD(source->job->image->calls[source->index].counter.count);
    return site->count >= calls ? source->share : source->share * site->count / calls;
}

static uint32_t size_limit(const Source *source, const CallSite *site) {
    const Job *job = source->job;
    bool is_quick = job->request->level != LEVEL_OPTIMISED;
    unsigned nesting = times_in_progress(source, site->callee);
    if (nesting)
        return nesting == 1 && !is_quick && site->count ? RECURSIVE_LIMIT : 0;
    if (!job->request->has_profile)
        return UNPROFILED_LIMIT;
    if (!site->count)
        return TINY_LIMIT;
    return share_of(source, site) * HOT_SHARE >= 1 && !is_quick ? HOT_INLINE_LIMIT : SMALL_LIMIT;
}

/* Its `function` is NULL if there is none. */
static Instance instance_for(const Source *caller, const CallSite *site, uint32_t budget) {
    Job *job = caller->job;
    Word index = site->callee;
    LIST_EACH (instance, job->instances)
        if (instance->index == index && instance->size <= budget)
            return *instance;
    LLVMModuleRef module = read_module(job->image, index, job->ir.context);
    if (!module || LLVMLinkModules2(job->ir.module, module))
        return (Instance){0};
    Instance instance =
        prepare(job, index, take_body(job, index), caller, share_of(caller, site), budget);
    LIST_PUSH(job->ir.arena, job->instances, instance);
    return instance;
}

/* A cast pointer may lead to a function of another type, and a function that was built for more of
 * the CPU may be called only after a test for it. */
static bool fits_call(LLVMValueRef function, LLVMValueRef call) {
    return LLVMGlobalGetValueType(function) == LLVMGetCalledFunctionType(call) &&
           strcmp(ir_text_attribute(function, "target-features"),
                  ir_text_attribute(ir_function_of(call), "target-features")) == 0;
}

static void note_inlined(Job *job, Word index) {
    LIST_EACH (inlined, job->inlined)
        if (*inlined == index)
            return;
    LIST_PUSH(job->ir.arena, job->inlined, index);
}

/* Returns how many instructions that adds. */
static uint32_t bind_call(Source *source, const CallSite *site, uint32_t budget) {
    Job *job = source->job;
    const FunctionInfo *info = &job->image->functions[site->callee];
    bool is_small = info->instruction_count <= SMALL_LIMIT;
    if (job->request->inline_calls && info->inlinable &&
        info->instruction_count <= size_limit(source, site) &&
        (is_small || info->instruction_count <= budget)) {
        Instance callee =
            instance_for(source, site, is_small && budget < SMALL_LIMIT ? SMALL_LIMIT : budget);
        if (callee.function && fits_call(callee.function, site->call) &&
            (callee.size <= budget || callee.size <= SMALL_LIMIT)) {
            calls_inline(source, site, &callee);
            note_inlined(job, site->callee);
            return callee.size;
        }
    }
    /* Code that is here to stay need not go through the stub to call itself. */
    const CompileRequest *request = job->request;
    if (site->callee == request->function && request->loop == NO_INDEX &&
        level_is_final(request->level) && fits_call(job->root, site->call)) {
        /* Unlike the root, the stub says what memory the source touches. */
        LLVMAttributeRef effects = ir_attribute(ir_callee(site->call), WHOLE_FUNCTION, "memory");
        if (effects)
            LLVMAddCallSiteAttribute(site->call, WHOLE_FUNCTION, effects);
        ir_set_callee(site->call, job->root);
    }
    return 0;
}

static Instance prepare(Job *job, Word index, LLVMValueRef function, const Source *caller,
                        double share, uint32_t budget) {
    const CompileRequest *request = job->request;
    const FunctionInfo *info = &job->image->functions[index];
    Source source = {.job = job,
                     .index = index,
                     .places = &job->image->places[info->places],
                     .body = body_number(job->ir.arena, function),
                     .caller = caller,
                     .share = share};
    if (!caller && request->loop != NO_INDEX)
        source.osr_loop = source.body.cfg.loops.items[request->loop - info->first_loop];
    body_find_liveness(&source.body, source.places);

    if (level_is_final(request->level))
        profile_add_weights(&source);
    else
        instrument_source(&source);
    if (request->speculate)
        guess_from_profile(&source);

    uint32_t size = source.osr_loop ? 0 : info->instruction_count;
    CallSiteList calls = calls_find(&source);
    LIST_EACH (site, calls)
        size += bind_call(&source, site, size < budget ? budget - size : 0);
    if (source.osr_loop)
        function = osr_carve(&source);
    return (Instance){index, function, size, source.has_markers};
}

bool import_root(Job *job, Arena *arena, LLVMContextRef context) {
    Word index = job->request->function;
    LLVMModuleRef module = read_module(job->image, index, context);
    if (!module)
        return false;
    job->ir = ir_open(arena, module);
    job->root = take_body(job, index);
    ir_remove_attribute(job->root, "alwaysinline");
    job->root = prepare(job, index, job->root, NULL, 1, TOTAL_BUDGET).function;
    /* So that the inliner deletes each one when it is done with it. */
    LIST_EACH (instance, job->instances) {
        LLVMSetLinkage(instance->function, LLVMInternalLinkage);
        ir_add_attribute(&job->ir, instance->function, "alwaysinline", 0);
    }
    return true;
}
