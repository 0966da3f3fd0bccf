/* The compiler plug-in's face, and the steps of a compile in their order. */
#include "jit/compiler/backend.h"
#include "jit/compiler/job.h"
#include "jit/compiler/passes.h"

#include <fenv.h>
#include <llvm-c/Analysis.h>
#include <llvm-c/ErrorHandling.h>
#include <setjmp.h>

static const Image *image;
static Arena arena; /* holds the last compile's result */
static jmp_buf give_up;
static const char *fatal_error;

/* LLVM would end the process on return. Its state is then unknown, so it is not used again. */
static void handle_fatal_error(const char *reason) {
    static Arena lasting;
    fatal_error = arena_printf(&lasting, "%s", reason);
    longjmp(give_up, 1);
}

/* Such as inline assembly that does not assemble. Without a handler, LLVM exits. */
static void handle_diagnostic(LLVMDiagnosticInfoRef diagnostic, void *context) {
    Job *job = context;
    if (LLVMGetDiagInfoSeverity(diagnostic) != LLVMDSError || job->error)
        return;
    char *text = LLVMGetDiagInfoDescription(diagnostic);
    job->error = arena_printf(&arena, "%s", text);
    LLVMDisposeMessage(text);
}

/* The linker routes the plug-in's static destructors here, so `exit` cannot run them under a
 * compile. */
int __wrap___cxa_atexit(void (*destructor)(void *), void *object, void *library) {
    (void)destructor, (void)object, (void)library;
    return 0;
}

static const char *start(const Host *host) {
    image = host->image;
    LLVMInstallFatalErrorHandler(handle_fatal_error);
    return setjmp(give_up) ? fatal_error : backend_start(host);
}

static void run_passes(Job *job, const char *passes) {
    if (!job->error)
        job->error = ir_run_passes(&job->ir, passes, backend_machine(job->request->level));
}

static void dump(const Job *job, const char *stage) {
    const CompileRequest *request = job->request;
    if (!request->dump_directory)
        return;
    const char *path = arena_printf(&arena, "%s/%u-%s%s.ll", request->dump_directory, request->id,
                                    image_function_name(image, request->function), stage);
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
    if (escape_has_candidates(job)) {
        run_passes(job, TIDYING_PASSES);
        escape_remove(job);
    }
    unroll_plan(job);
    run_passes(job, OPTIMISING_PASSES);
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
    backend_prepare(&job->ir, job->root, image_function_name(image, request->function));
    dump(job, ".before");
    verify(job);
    if (request->level == LEVEL_OPTIMISED)
        optimise(job);
    else
        run_passes(job, QUICK_PASSES);
    dump(job, "");
}

static const char *run_job(const CompileRequest *request, Compilation *result) {
    arena_clear(&arena);
    Job job = {.image = image, .request = request};
    LLVMContextRef context = LLVMContextCreate();
    LLVMContextSetDiscardValueNames(context, !request->dump_directory);
    LLVMContextSetDiagnosticHandler(context, handle_diagnostic, &job);
    if (import_root(&job, &arena, context)) {
        transform(&job);
        const char *error =
            job.error ? job.error : backend_emit(&job.ir, request->level, &job.result);
        job.error = job.error ? job.error : error;
        ir_close(&job.ir);
    } else {
        job.error = "its bitcode cannot be read";
    }
    LLVMContextDispose(context);
    *result = job.result;
    result->inlined = job.inlined.items;
    result->inlined_count = job.inlined.count;
    result->speculations = job.speculations.items;
    result->speculation_count = job.speculations.count;
    return job.error;
}

static const char *compile(const CompileRequest *request, Compilation *result) {
    fesetenv(FE_DFL_ENV); /* this thread has inherited the program's rounding and traps */
    if (fatal_error)
        return fatal_error;
    return setjmp(give_up) ? fatal_error : run_job(request, result);
}

static const char *link_object(const char *object, size_t object_bytes, LinkedCode *result) {
    return setjmp(give_up) ? fatal_error : backend_link(object, object_bytes, result);
}

__attribute__((visibility("default"))) const Plugin aotjit_plugin = {
    vm_version, start, backend_describe_cpu, compile, link_object, backend_release,
};
