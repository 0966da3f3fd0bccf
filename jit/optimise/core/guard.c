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
                                           arguments, GUARD_STATE, &state, state != NULL, "");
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

bool guard_has_same_state(LLVMValueRef guard, LLVMValueRef other) {
    bool is_same = other && ir_operand_count(guard) == ir_operand_count(other);
    for (unsigned i = GUARD_STATE; is_same && i < ir_operand_count(guard); i++)
        is_same = LLVMGetOperand(guard, i) == LLVMGetOperand(other, i);
    return is_same;
}

ValueList guards_take_all(const Ir *ir, LLVMValueRef function) {
    ValueList instructions = ir_instructions(ir->arena, function), guards = {0};
    LIST_EACH (value, instructions) {
        if (is_guard(*value) && !guard_always_holds(*value))
            LIST_PUSH(ir->arena, guards, *value);
        else if (is_guard(*value) || is_checkpoint(*value))
            LLVMInstructionEraseFromParent(*value);
    }
    return guards;
}

/* The program may never have looked at what is tested, or even have set it, and to branch on poison
 * is undefined. */
LLVMValueRef guard_build_branch(const Ir *ir, LLVMValueRef guard, LLVMValueRef condition,
                                LLVMBasicBlockRef way_out) {
    ir_split_before(ir, guard);
    return LLVMBuildCondBr(ir->builder, LLVMBuildFreeze(ir->builder, condition, ""),
                           LLVMGetInstructionParent(guard), way_out);
}
