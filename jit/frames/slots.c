#include "jit/frames/slots.h"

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
    /* The whole slot, since a CPU stalls on a load that is wider than the store before it. */
    if (ir_has_kind(value, LLVMFloatTypeKind))
        value = LLVMBuildBitCast(ir->builder, value, ir->i32, "");
    if (is_extended(LLVMTypeOf(value)))
        value = LLVMBuildSExt(ir->builder, value, ir->i64, "");
    LLVMSetAlignment(LLVMBuildStore(ir->builder, value, build_address(ir, frame, index)),
                     sizeof(Slot));
}

Word slots_build_contents(const Ir *ir, LLVMValueRef value, ValueList *contents) {
    LLVMTypeRef type = LLVMTypeOf(value);
    if (type == ir->pointer || type == ir->i64 || is_extended(type)) {
        LIST_PUSH(ir->arena, *contents,
                  is_extended(type) ? LLVMBuildSExt(ir->builder, value, ir->i64, "") : value);
        return 1;
    }
    /* By way of memory, which the optimiser removes. */
    Word count = slots_needed(ir, type);
    LLVMBasicBlockRef block = LLVMGetInsertBlock(ir->builder);
    LLVMValueRef memory = ir_add_local(ir, LLVMGetBasicBlockParent(block), count * sizeof(Slot));
    LLVMPositionBuilderAtEnd(ir->builder, block);
    /* Or a lane of a vector that has not been set would poison the others in its slot. */
    value = LLVMBuildFreeze(ir->builder, value, "");
    slots_build_store(ir, value, memory, ir_i64(ir, 0));
    for (Word i = 0; i < count; i++)
        LIST_PUSH(ir->arena, *contents, slots_build_load(ir, ir->i64, memory, ir_i64(ir, i)));
    return count;
}
