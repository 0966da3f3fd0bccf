#include "jit/optimise/core/fence.h"

#include <string.h>

void fence_build(const Ir *ir, LLVMValueRef *pointers, unsigned count) {
    LLVMTypeRef *types = ARENA_NEW(ir->arena, LLVMTypeRef, count);
    const char *constraints = "~{memory}";
    for (unsigned i = 0; i < count; i++) {
        types[i] = ir->pointer;
        constraints = arena_printf(ir->arena, "r,%s", constraints);
    }
    LLVMTypeRef type = LLVMFunctionType(ir->void_type, types, count, false);
    LLVMValueRef fence = LLVMGetInlineAsm(type, "", 0, constraints, strlen(constraints), true,
                                          false, LLVMInlineAsmDialectATT, false);
    ir_add_attribute(ir, LLVMBuildCall2(ir->builder, type, fence, pointers, count, ""), "nounwind",
                     0);
}
