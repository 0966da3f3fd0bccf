#include "jit/optimise/core/guard.h"

static const char CHECKPOINT[] = "aotjit.checkpoint", GUARD[] = "aotjit.guard";

/* To LLVM a call with a state also reads all memory, so no store moves past one. */
static LLVMValueRef declare(const Ir *ir, const char *name) {
    LLVMTypeRef parameters[] = {ir->i32, ir->i32};
    LLVMValueRef function =
        ir_declare(ir, name, LLVMFunctionType(ir->void_type, parameters, 2, true));
    ir_add_attribute(ir, function, "memory", MEMORY_ONLY_INACCESSIBLE);
    return function;
}

LLVMValueRef checkpoint_add(const Ir *ir, uint32_t tag, uint32_t kinds, LLVMValueRef value,
                            LLVMOperandBundleRef state) {
    LLVMValueRef function = declare(ir, CHECKPOINT);
    ir_add_attribute(ir, function, "willreturn", 0);
    LLVMValueRef arguments[] = {ir_i32(ir, tag), ir_i32(ir, kinds), value};
    return LLVMBuildCallWithOperandBundles(ir->builder, LLVMGlobalGetValueType(function), function,
                                           arguments, GUARD_STATE, &state, 1, "");
}

LLVMValueRef checkpoint_before(const Loop *loop) {
    if (!loop->preheader || loop->preheader->successors.count != 1)
        return NULL;
    for (const Block *block = loop->preheader;; block = block->predecessors.items[0]) {
        for (LLVMValueRef earlier = LLVMGetBasicBlockTerminator(block->ref); earlier;
             earlier = LLVMGetPreviousInstruction(earlier)) {
            if (is_checkpoint(earlier) && guard_kinds(earlier))
                return earlier;
            if (!is_checkpoint(earlier) && !is_guard(earlier) && bridge_has_effects(earlier))
                return NULL;
        }
        if (block->predecessors.count != 1)
            return NULL;
    }
}

LLVMValueRef guard_add(const Ir *ir, LLVMValueRef checkpoint, uint32_t tag, GuardKind kind,
                       LLVMValueRef condition) {
    LLVMValueRef guard = LLVMInstructionClone(checkpoint);
    LLVMSetOperand(guard, GUARD_TAG, ir_i32(ir, tag));
    LLVMSetOperand(guard, GUARD_KINDS, ir_i32(ir, kind));
    LLVMSetOperand(guard, GUARD_VALUE, condition);
    ir_set_callee(guard, declare(ir, GUARD));
    LLVMInsertIntoBuilder(ir->builder, guard);
    return guard;
}

bool is_checkpoint(LLVMValueRef value) {
    return ir_calls(value, CHECKPOINT);
}

bool is_guard(LLVMValueRef value) {
    return ir_calls(value, GUARD);
}

bool guard_always_holds(LLVMValueRef guard) {
    return LLVMIsAConstantInt(guard_value(guard)) && !LLVMIsNull(guard_value(guard));
}

uint32_t guard_tag(LLVMValueRef call) {
    return (uint32_t)LLVMConstIntGetZExtValue(LLVMGetOperand(call, GUARD_TAG));
}

uint32_t guard_kinds(LLVMValueRef call) {
    return (uint32_t)LLVMConstIntGetZExtValue(LLVMGetOperand(call, GUARD_KINDS));
}

LLVMValueRef guard_value(LLVMValueRef call) {
    return LLVMGetOperand(call, GUARD_VALUE);
}
