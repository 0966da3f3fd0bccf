#include "jit/cc/prepare/variadic.h"

#include "jit/cc/prepare/shells.h"

#include <string.h>

enum { LARGEST_VA_LIST_BYTES = 32 };

static void build_intrinsic(const Ir *ir, const char *name, LLVMValueRef *lists, unsigned count) {
    unsigned id = LLVMLookupIntrinsicID(name, strlen(name));
    LLVMTypeRef pointer = ir->pointer;
    LLVMValueRef intrinsic =
        LLVMGetIntrinsicDeclaration(ir->module, id, &pointer, LLVMIntrinsicIsOverloaded(id) != 0);
    LLVMBuildCall2(ir->builder, LLVMGlobalGetValueType(intrinsic), intrinsic, lists, count, "");
}

LLVMValueRef variadic_split(const Ir *ir, LLVMValueRef function) {
    LLVMTypeRef result = LLVMGetReturnType(LLVMGlobalGetValueType(function));
    LLVMValueRef body = shells_split(ir, function, result, &ir->pointer, 1);
    LLVMValueRef list = LLVMBuildAlloca(
        ir->builder, LLVMArrayType2(ir->i64, LARGEST_VA_LIST_BYTES / sizeof(int64_t)), "");
    build_intrinsic(ir, "llvm.va_start", &list, 1);
    LLVMValueRef call = shells_build_call(ir, function, body, &list);
    build_intrinsic(ir, "llvm.va_end", &list, 1);
    LLVMBuildRet(ir->builder, result == ir->void_type ? NULL : call);

    ValueList instructions = ir_instructions(ir->arena, body);
    LIST_EACH (start, instructions) {
        if (!ir_calls_intrinsic(*start, "llvm.va_start"))
            continue;
        ir_build_before(ir, *start);
        build_intrinsic(ir, "llvm.va_copy",
                        (LLVMValueRef[]){LLVMGetOperand(*start, 0), LLVMGetLastParam(body)}, 2);
        LLVMInstructionEraseFromParent(*start);
    }
    return body;
}
