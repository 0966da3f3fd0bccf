/* A host for the optimiser that is no VM. Its second pass breaks the function. */
#include "jit/optimise/objects/allocations.h"

#include <stdio.h>

/* void *object = malloc(8); return; */
static LLVMValueRef build_function(const Ir *ir) {
    LLVMValueRef function = ir_declare(ir, "leak", LLVMFunctionType(ir->void_type, NULL, 0, false));
    ir_add_attribute(ir, function, "norecurse", 0);
    LLVMPositionBuilderAtEnd(ir->builder, ir_append_block(ir, function));
    LLVMValueRef bytes = ir_i64(ir, 8);
    ir_build_call(ir, "malloc", ir->pointer, &bytes, 1);
    LLVMBuildRetVoid(ir->builder);
    return function;
}

static uint32_t add_empty_block(Pipeline *pipeline) {
    ir_append_block(&pipeline->ir, pipeline->function);
    return 1;
}

int main(void) {
    static const Pass passes[] = {{"heap-to-stack", allocations_move_to_stack, NULL},
                                  {"vandal", add_empty_block, NULL},
                                  {"afterwards", add_empty_block, NULL}};
    Arena arena = {0};
    LLVMModuleRef module = LLVMModuleCreateWithNameInContext("", LLVMContextCreate());
    Pipeline pipeline = {.ir = ir_open(&arena, module), .verifies_each = true};
    pipeline.function = build_function(&pipeline.ir);
    pipeline_run(&pipeline, passes, 3);
    for (int i = 0; i < 3; i++)
        printf("%s %u%s", passes[i].name, pipeline.records[i].count, i < 2 ? ", " : "\n");
    puts(pipeline.error ? pipeline.error : "valid");
    return 0;
}
