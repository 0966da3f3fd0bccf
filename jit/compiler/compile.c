#include "jit/compiler/compile.h"

#include "jit/compiler/backend.h"
#include "jit/compiler/import.h"
#include "jit/compiler/polls.h"
#include "jit/compiler/refusals.h"
#include "jit/compiler/result.h"
#include "jit/compiler/stubs.h"
#include "jit/optimise/core/recipes.h"
#include "jit/optimise/loops/arrays.h"
#include "jit/optimise/loops/hoist.h"
#include "jit/optimise/loops/jam.h"
#include "jit/optimise/loops/roots.h"
#include "jit/optimise/loops/unroll.h"
#include "jit/optimise/loops/vectors.h"
#include "jit/optimise/objects/allocations.h"
#include "jit/optimise/objects/locks.h"
#include "jit/speculate/exits.h"
#include "jit/speculate/guesses.h"
#include "jit/speculate/versions.h"

_Static_assert((int)PASS_COUNT <= (int)MOST_PASSES, "a Pipeline has a bit and a record for each");

static void dump(const Job *job, const char *stage) {
    const CompileRequest *request = job->request;
    if (!job->dump_directory)
        return;
    const char *path =
        arena_printf(job->pipeline.ir.arena, "%s/%u-%s%s.ll", job->dump_directory, request->id,
                     image_function_name(job->image, request->function), stage);
    char *message = NULL;
    LLVMPrintModuleToFile(job->pipeline.ir.module, path, &message);
    LLVMDisposeMessage(message);
}

/* Verifies here too, since LLVM's passes can turn IR that is not valid into IR that is wrong. */
static uint32_t target_this_cpu(Pipeline *pipeline) {
    const Job *job = job_of(pipeline);
    backend_prepare(&pipeline->ir, pipeline->function,
                    image_function_name(job->image, job->request->function));
    dump(job, ".before");
    pipeline_verify(pipeline, "exits");
    return 1;
}

/* Counts the object's bytes. */
static uint32_t generate_code(Pipeline *pipeline) {
    Job *job = job_of(pipeline);
    dump(job, "");
    pipeline_verify(pipeline, "the last pass");
    if (pipeline->error)
        return 0;
    const char *error = backend_emit(&pipeline->ir, job->request->level, &job->object);
    if (error)
        pipeline->error = error;
    return error ? 0 : (uint32_t)LLVMGetBufferSize(job->object);
}

static const Pass PASSES[] = {
#define PASS(id, name, is_optional, runs_for, function, recipe) {name, function, recipe},
#include "jit/common/passes.def"
#undef PASS
};

static PassSet unwanted_passes(const CompileRequest *request) {
    const bool FOR_ALL = true, FOR_SPECULATION = request->speculate;
    const bool FOR_OPTIMISED = request->level == LEVEL_OPTIMISED, FOR_QUICK = !FOR_OPTIMISED;
    PassSet unwanted = request->disabled_passes;
#define PASS(id, name, is_optional, runs_for, ...)                                                 \
    unwanted |= FOR_##runs_for ? 0 : pass_set_of(PASS_##id);
#include "jit/common/passes.def"
#undef PASS
    return unwanted;
}

/* Such as inline assembly that does not assemble. Without a handler, LLVM exits. */
static void handle_diagnostic(LLVMDiagnosticInfoRef diagnostic, void *context) {
    Pipeline *pipeline = context;
    if (LLVMGetDiagInfoSeverity(diagnostic) != LLVMDSError || pipeline->error)
        return;
    char *text = LLVMGetDiagInfoDescription(diagnostic);
    pipeline->error = arena_printf(pipeline->ir.arena, "%s", text);
    LLVMDisposeMessage(text);
}

const char *compile(const Image *image, const CompileRequest *request, const char *dump_directory,
                    Compiled *result) {
    static Arena arena; /* lasts until the next compile, for the error's sake */
    arena_clear(&arena);
    refusals_apply(image, &request->refusals);
    Job job = {.pipeline = {.ir.arena = &arena,
                            .machine = backend_machine(request->level),
                            .switched_off = unwanted_passes(request),
                            .verifies_each = request->verify_each},
               .image = image,
               .request = request,
               .dump_directory = dump_directory};
    Pipeline *pipeline = &job.pipeline;
    LLVMContextRef context = LLVMContextCreate();
    LLVMContextSetDiscardValueNames(context, !dump_directory);
    LLVMContextSetDiagnosticHandler(context, handle_diagnostic, pipeline);
    LLVMModuleRef module = import_module(image, request->function, context);
    if (module) {
        pipeline->ir = ir_open(&arena, module);
        pipeline_run(pipeline, PASSES, PASS_COUNT);
        if (!pipeline->error && !result_pack(&job, result))
            pipeline->error = "its code is too large";
        LLVMDisposeMemoryBuffer(job.object);
        ir_close(&pipeline->ir);
    } else {
        pipeline->error = "its bitcode cannot be read";
    }
    LLVMContextDispose(context);
    return pipeline->error;
}
