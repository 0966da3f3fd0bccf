#include "jit/cc/prepare/floats.h"

#include <string.h>

bool floats_are_in(LLVMTypeRef type) {
    switch (LLVMGetTypeKind(type)) {
    case LLVMHalfTypeKind:
    case LLVMBFloatTypeKind:
    case LLVMFloatTypeKind:
    case LLVMDoubleTypeKind:
    case LLVMX86_FP80TypeKind:
    case LLVMFP128TypeKind:
        return true;
    case LLVMVectorTypeKind:
    case LLVMArrayTypeKind:
        return floats_are_in(LLVMGetElementType(type));
    case LLVMStructTypeKind:
        return LLVMCountStructElementTypes(type) &&
               floats_are_in(LLVMStructGetTypeAtIndex(type, 0));
    default:
        return false;
    }
}

bool floats_allow(LLVMValueRef value, LLVMFastMathFlags flag) {
    return LLVMIsAInstruction(value) && LLVMCanValueUseFastMathFlags(value) &&
           LLVMGetFastMathFlags(value) & flag;
}

const char *floats_intrinsic_name(const Ir *ir, LLVMValueRef value) {
    if (!LLVMIsAIntrinsicInst(value))
        return "";
    const char *name = ir_name(LLVMGetCalledValue(value));
    name += strlen(ir_calls_intrinsic(value, CONSTRAINED_PREFIX) ? CONSTRAINED_PREFIX : "llvm.");
    return arena_printf(ir->arena, "%.*s", (int)strcspn(name, "."), name);
}

LLVMValueRef floats_declare_intrinsic(const Ir *ir, const char *name, LLVMTypeRef *types,
                                      unsigned count) {
    return LLVMGetIntrinsicDeclaration(ir->module, LLVMLookupIntrinsicID(name, strlen(name)), types,
                                       count);
}
