#include "jit/ir/slots.h"

static bool is_extended(LLVMTypeRef type) {
    return LLVMGetTypeKind(type) == LLVMIntegerTypeKind && LLVMGetIntTypeWidth(type) < 64;
}

static LLVMValueRef build_address(const Ir *ir, LLVMValueRef frame, LLVMValueRef index) {
    return LLVMBuildGEP2(ir->builder, ir->i64, frame, &index, 1, "");
}

Word slots_needed(const Ir *ir, LLVMTypeRef type) {
    if (!LLVMTypeIsSized(type))
        return 0;
    return (Word)((LLVMABISizeOfType(ir->layout, type) + sizeof(Slot) - 1) / sizeof(Slot));
}

LLVMValueRef slots_build_load(const Ir *ir, LLVMTypeRef type, LLVMValueRef frame,
                              LLVMValueRef index) {
    LLVMValueRef address = build_address(ir, frame, index);
    LLVMValueRef load =
        LLVMBuildLoad2(ir->builder, is_extended(type) ? ir->i64 : type, address, "");
    LLVMSetAlignment(load, sizeof(Slot));
    return is_extended(type) ? LLVMBuildTrunc(ir->builder, load, type, "") : load;
}

void slots_build_store(const Ir *ir, LLVMValueRef value, LLVMValueRef frame, LLVMValueRef index) {
    if (is_extended(LLVMTypeOf(value)))
        value = LLVMBuildSExt(ir->builder, value, ir->i64, "");
    LLVMSetAlignment(LLVMBuildStore(ir->builder, value, build_address(ir, frame, index)),
                     sizeof(Slot));
}
