/* The steps of a compile, in their order. */
#include "jit/compiler/compile.h"

#include "jit/compiler/backend.h"
#include "jit/compiler/job.h"
#include "jit/compiler/passes.h"

#include <llvm-c/Analysis.h>

static Arena arena; /* lasts until the next compile */

/* Such as inline assembly that does not assemble. Without a handler, LLVM exits. */
static void handle_diagnostic(LLVMDiagnosticInfoRef diagnostic, void *context) {
    Job *job = context;
    if (LLVMGetDiagInfoSeverity(diagnostic) != LLVMDSError || job->error)
        return;
    char *text = LLVMGetDiagInfoDescription(diagnostic);
    job->error = arena_printf(&arena, "%s", text);
    LLVMDisposeMessage(text);
}

static void run_passes(Job *job, const char *passes) {
    if (!job->error)
        job->error = ir_run_passes(&job->ir, passes, backend_machine(job->request->level));
}

static void dump(const Job *job, const char *stage) {
    const CompileRequest *request = job->request;
    if (!job->dump_directory)
        return;
    const char *path = arena_printf(&arena, "%s/%u-%s%s.ll", job->dump_directory, request->id,
                                    image_function_name(job->image, request->function), stage);
    char *message = NULL;
    LLVMPrintModuleToFile(job->ir.module, path, &message);
    LLVMDisposeMessage(message);
}

/* LLVM trusts its input, so tests have ours checked. */
static void verify(Job *job) {
    char *message = NULL;
    if (job->request->stress && LLVMVerifyModule(job->ir.module, LLVMReturnStatusAction, &message))
        job->error = arena_printf(&arena, "%s", message);
    LLVMDisposeMessage(message);
}

static void optimise(Job *job) {
    run_passes(job, TIDYING_PASSES);
    if (escape_has_candidates(job)) {
        escape_remove(job);
        run_passes(job, TIDYING_PASSES);
    }
    divisions_drop_signs(job);
    windows_turn(job);
    unroll_plan(job);
    run_passes(job, SCALAR_PASSES);
    vectors_advise(job);
    divisions_disguise(job);
    run_passes(job, VECTORISING_PASSES);
    divisions_restore(job);
    vectors_keep_rolled(job);
    run_passes(job, FINISHING_PASSES);
}

static void transform(Job *job) {
    const CompileRequest *request = job->request;
    if (job->instances.count || request->speculate)
        run_passes(job, INLINING_PASSES);
    if (job->guesses.count) {
        versions_add(job);
        guards_place(job);
        exits_build(job);
    }
    if (request->polls != POLLS_NONE)
        polls_add(job);
    backend_prepare(&job->ir, job->root, image_function_name(job->image, request->function));
    dump(job, ".before");
    verify(job);
    if (request->level == LEVEL_OPTIMISED)
        optimise(job);
    else
        run_passes(job, QUICK_PASSES);
    stubs_skip(job);
    dump(job, "");
}

static void emit(Job *job, Compiled *result) {
    LLVMMemoryBufferRef object;
    const char *error = backend_emit(&job->ir, job->request->level, &object);
    if (error) {
        job->error = error;
        return;
    }
    if (!result_pack(job, LLVMGetBufferStart(object), LLVMGetBufferSize(object), result))
        job->error = "its code is too large";
    LLVMDisposeMemoryBuffer(object);
}

const char *compile(const Image *image, const CompileRequest *request, const char *dump_directory,
                    Compiled *result) {
    arena_clear(&arena);
    Job job = {.image = image, .request = request, .dump_directory = dump_directory};
    LLVMContextRef context = LLVMContextCreate();
    LLVMContextSetDiscardValueNames(context, !dump_directory);
    LLVMContextSetDiagnosticHandler(context, handle_diagnostic, &job);
    if (import_root(&job, &arena, context)) {
        transform(&job);
        if (!job.error)
            emit(&job, result);
        ir_close(&job.ir);
    } else {
        job.error = "its bitcode cannot be read";
    }
    LLVMContextDispose(context);
    return job.error;
}
