#include "jit/optimise/core/pipeline.h"

#include "jit/ir/lines.h"

#include <llvm-c/Analysis.h>
#include <llvm-c/DebugInfo.h>
#include <time.h>

uint64_t pipeline_clock_ns(void) {
    enum { NS_PER_SECOND = 1000000000 };
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (uint64_t)time.tv_sec * NS_PER_SECOND + (uint64_t)time.tv_nsec;
}

void pipeline_record(Pipeline *pipeline, uint32_t row, uint32_t count, uint64_t start_ns) {
    PassRecord *record = &pipeline->records[row];
    record->has_run = true;
    record->count += count;
    record->elapsed_ns += pipeline_clock_ns() - start_ns;
}

bool pipeline_is_on(const Pipeline *pipeline, uint32_t row) {
    return !(pipeline->switched_off >> row & 1);
}

void pipeline_run_recipe(Pipeline *pipeline, const char *recipe) {
    if (pipeline->error)
        return;
    if (pipeline->run_on_function)
        pipeline->error =
            ir_error_text(pipeline->ir.arena,
                          pipeline->run_on_function(pipeline->function, recipe, pipeline->machine));
    else
        pipeline->error = ir_run_passes(&pipeline->ir, recipe, pipeline->machine);
}

void pipeline_verify(Pipeline *pipeline, const char *after) {
    char *message = NULL;
    if (LLVMGetSubprogram(pipeline->function))
        lines_repair(&pipeline->ir, pipeline->function);
    if (pipeline->run_on_function &&
        !LLVMVerifyFunction(pipeline->function, LLVMReturnStatusAction))
        return;
    if (!pipeline->error && LLVMVerifyModule(pipeline->ir.module, LLVMReturnStatusAction, &message))
        pipeline->error =
            arena_printf(pipeline->ir.arena, "the IR is not valid after %s: %s", after, message);
    LLVMDisposeMessage(message);
}

static uint32_t run_pass(Pipeline *pipeline, const Pass *pass) {
    uint32_t changes = pass->run ? pass->run(pipeline) : 0;
    if (pass->run && pipeline->verifies_each)
        pipeline_verify(pipeline, pass->name);
    if (pass->recipe && (changes || !pass->run)) {
        pipeline_run_recipe(pipeline, pass->recipe);
        if (pipeline->verifies_each)
            pipeline_verify(pipeline, pass->name);
    }
    return pass->run ? changes : ir_instructions(pipeline->ir.arena, pipeline->function).count;
}

void pipeline_run(Pipeline *pipeline, const Pass *passes, uint32_t count) {
    for (uint32_t row = 0; row < count && !pipeline->error; row++) {
        if (!pipeline_is_on(pipeline, row) || !(passes[row].run || passes[row].recipe))
            continue;
        uint64_t start_ns = pipeline_clock_ns();
        pipeline_record(pipeline, row, run_pass(pipeline, &passes[row]), start_ns);
    }
}
