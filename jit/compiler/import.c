#include "jit/compiler/import.h"

#include "jit/compiler/calls.h"
#include "jit/compiler/lines.h"
#include "jit/compiler/osr.h"
#include "jit/compiler/reloading.h"
#include "jit/speculate/marks.h"
#include "jit/speculate/profile.h"

#include <llvm-c/BitReader.h>
#include <llvm-c/Linker.h>
#include <string.h>

/* In instructions. */
enum {
    TINY_LIMIT = 8, /* no larger than the code for calling it */
    SMALL_LIMIT = 24,
    RECURSIVE_LIMIT = 60,
    STOPGAP_LIMIT = 60,
    UNPROFILED_LIMIT = 120,
    TOTAL_BUDGET = 2000,
};

enum {
    HOT_SHARE = 16, /* a call is hot if one in this many calls of the root gets as far as it */
    LUKEWARM_SHARE =
        8, /* level 4 inlines calls that are this many times rarer than a stopgap does */
    DEEPEST_INLINING = 12,
    /* What inlining may add to a frame that can be on the stack any number of times. */
    RECURSIVE_FRAME_BYTES = 128,
};

/* A copy of a function in the module, ready to be inlined. */
typedef struct Instance {
    Word index;
    LLVMValueRef function;
    uint32_t size;        /* in instructions, with all that it inlines */
    uint64_t frame_bytes; /* likewise */
    bool has_guards;
} Instance;

typedef struct Importer {
    Job *job;
    uint64_t frame_budget; /* in bytes */
    LIST(Instance) instances;
} Importer;

/* What more may be inlined into a function. */
typedef struct Room {
    uint32_t instructions;
    uint64_t frame_bytes;
} Room;

/* The functions that are being read, from the innermost out to the root. */
typedef struct Chain {
    Word function;
    double share; /* of the root's calls that get here, up to 1 */
    const struct Chain *caller;
} Chain;

static Instance prepare(Importer *importer, LLVMValueRef function, Chain chain, uint32_t budget);

LLVMModuleRef import_module(const Image *image, Word function, LLVMContextRef context) {
    const FunctionInfo *info = &image->functions[function];
    LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRange(
        image->bitcode + info->bitcode, info->bitcode_bytes, "", false);
    LLVMModuleRef module;
    bool failed = LLVMParseBitcodeInContext2(context, buffer, &module);
    LLVMDisposeMemoryBuffer(buffer);
    if (!failed && image->versions_length)
        reloading_adapt(image, function, module);
    return failed ? NULL : module;
}

/* Frees the name for the next function to be read. */
static LLVMValueRef take_body(const Job *job, Word index) {
    const Ir *ir = &job->pipeline.ir;
    LLVMValueRef function = LLVMGetNamedFunction(ir->module, IMAGE_BODY_NAME);
    const char *name = arena_printf(ir->arena, "code.%s", image_function_name(job->image, index));
    LLVMSetValueName2(function, name, strlen(name));
    /* Counters and guards touch memory that the source does not, and a guard need not return. */
    ir_remove_attribute(function, "memory");
    ir_remove_attribute(function, "willreturn");
    ir_drop_lapsing_promises(function);
    return function;
}

static unsigned times_in_progress(const Chain *chain, Word function) {
    unsigned times = 0, depth = 0;
    for (; chain; chain = chain->caller, depth++)
        times += chain->function == function;
    return depth > DEEPEST_INLINING ? depth : times;
}

/* A call in a loop counts as once, so that what is rare in the callee stays rare. */
static double share_of(const Job *job, const Chain *chain, const Callee *callee) {
    uint32_t calls = RELAXED_LOAD(job->image->calls[chain->function].counter.count);
    return callee->count >= calls ? chain->share : chain->share * callee->count / calls;
}

static uint32_t size_limit(const Job *job, const Chain *chain, const Callee *callee) {
    bool is_quick = job->request->level != LEVEL_OPTIMISED;
    unsigned nesting = times_in_progress(chain, callee->function);
    if (nesting)
        return nesting == 1 && !is_quick && callee->count ? RECURSIVE_LIMIT : 0;
    if (!job->request->has_profile)
        return UNPROFILED_LIMIT;
    if (!callee->count || (is_quick && callee->count < job->request->hot_call_count))
        return TINY_LIMIT;
    if (job->request->is_stopgap)
        return STOPGAP_LIMIT;
    if (callee->count < job->request->hot_call_count / LUKEWARM_SHARE)
        return SMALL_LIMIT;
    return share_of(job, chain, callee) * HOT_SHARE >= 1 && !is_quick ? HOT_INLINE_LIMIT
                                                                      : SMALL_LIMIT;
}

/* Its `function` is NULL if there is none. */
static Instance instance_for(Importer *importer, const Chain *caller, const Callee *callee,
                             uint32_t budget) {
    Job *job = importer->job;
    const Ir *ir = &job->pipeline.ir;
    LIST_EACH (instance, importer->instances)
        if (instance->index == callee->function && instance->size <= budget)
            return *instance;
    LLVMModuleRef module = import_module(job->image, callee->function, ir->context);
    if (!module || LLVMLinkModules2(ir->module, module))
        return (Instance){0};
    Chain chain = {callee->function, share_of(job, caller, callee), caller};
    Instance instance = prepare(importer, take_body(job, callee->function), chain, budget);
    LIST_PUSH(ir->arena, importer->instances, instance);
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
    LIST_PUSH(job->pipeline.ir.arena, job->inlined, index);
}

/* Returns what is to be inlined, if anything. */
static Instance choose_code(Importer *importer, const Chain *chain, Callee *callee, Room room) {
    Job *job = importer->job;
    uint32_t budget = room.instructions;
    const CompileRequest *request = job->request;
    const FunctionInfo *info = &job->image->functions[callee->function];
    bool is_small = info->instruction_count <= SMALL_LIMIT;
    if (request->inline_calls && info->inlinable &&
        info->instruction_count <= size_limit(job, chain, callee) &&
        (is_small || info->instruction_count <= budget)) {
        Instance instance = instance_for(importer, chain, callee,
                                         is_small && budget < SMALL_LIMIT ? SMALL_LIMIT : budget);
        if (instance.function && fits_call(instance.function, callee->call) &&
            instance.frame_bytes <= room.frame_bytes &&
            (instance.size <= budget || instance.size <= SMALL_LIMIT)) {
            callee->code = instance.function;
            callee->has_guards = instance.has_guards;
            note_inlined(job, callee->function);
            return instance;
        }
    }
    /* Code that is here to stay need not go through the stub to call itself. */
    if (callee->function == request->function && request->loop == NO_INDEX &&
        !request->is_stopgap && fits_call(job->pipeline.function, callee->call))
        callee->code = job->pipeline.function;
    return (Instance){0};
}

static Source open_source(Job *job, Word index, LLVMValueRef function, bool is_root) {
    const FunctionInfo *info = &job->image->functions[index];
    Source source = {.job = job,
                     .ir = &job->pipeline.ir,
                     .index = index,
                     .places = &job->image->places[info->places],
                     .body = body_number(job->pipeline.ir.arena, function)};
    if (is_root && job->request->loop != NO_INDEX)
        source.osr_loop = source.body.cfg.loops.items[job->request->loop - info->first_loop];
    body_find_liveness(&source.body, source.places);
    return source;
}

static Instance prepare(Importer *importer, LLVMValueRef function, Chain chain, uint32_t budget) {
    Job *job = importer->job;
    const Source source = open_source(job, chain.function, function, !chain.caller);
    LLVMMetadataRef subprogram = lines_open(&source);
    uint32_t frames_before = job->frames.count;
    uint64_t own_bytes = ir_frame_bytes(source.ir, function), inlined_bytes = 0;
    profile_add_weights(&source, !chain.caller);
    if (job->request->speculate)
        marks_add(&source);
    if (job->request->is_stopgap && source.osr_loop)
        osr_leave_when_superseded(&source);

    uint32_t size = source.osr_loop ? 0 : job->image->functions[chain.function].instruction_count;
    Calls calls = calls_find(&source);
    LIST_EACH (callee, calls.hottest_first) {
        Room room = {size < budget ? budget - size : 0, importer->frame_budget - inlined_bytes};
        Instance inlined = choose_code(importer, &chain, *callee, room);
        size += inlined.size;
        inlined_bytes += inlined.frame_bytes;
    }
    if (job->image->versions_length)
        reloading_check_calls(&source, &calls);
    calls_save_states(&source, &calls);
    if (source.osr_loop)
        function = osr_carve(&source);
    /* From here on `source` no longer describes the function. */
    calls_bind(&job->pipeline.ir, &calls);
    lines_close(&job->pipeline.ir, function, subprogram);
    return (Instance){chain.function, function, size, own_bytes + inlined_bytes,
                      job->frames.count != frames_before};
}

uint32_t import_functions(Pipeline *pipeline) {
    Job *job = job_of(pipeline);
    LLVMValueRef root = pipeline->function = take_body(job, job->request->function);
    ir_remove_attribute(root, "alwaysinline");
    bool may_recurse = !ir_attribute(root, WHOLE_FUNCTION, "norecurse");
    Importer importer = {job, may_recurse ? RECURSIVE_FRAME_BYTES : UINT64_MAX, {0}};
    Chain chain = {job->request->function, 1, NULL};
    pipeline->function = prepare(&importer, root, chain, TOTAL_BUDGET).function;
    /* So that the inliner deletes each one when it is done with it. */
    LIST_EACH (instance, importer.instances) {
        LLVMSetLinkage(instance->function, LLVMInternalLinkage);
        ir_add_attribute(&pipeline->ir, instance->function, "alwaysinline", 0);
    }
    return importer.instances.count + 1;
}
