#include "jit/cc/prepare/labels.h"

#include <glib.h>

/* Programs tell labels from NULL, and from opcodes that they have yet to replace with labels. */
enum { FIRST_LABEL = 1 << 24 };

/* clang gives a function one such jump, which lists every label whose address is taken. */
static LLVMValueRef find_only_jump(LLVMValueRef function) {
    LLVMValueRef found = NULL;
    EACH_BLOCK (block, function) {
        LLVMValueRef jump = LLVMIsAIndirectBrInst(LLVMGetBasicBlockTerminator(block));
        if (jump && found)
            return NULL;
        found = jump ? jump : found;
    }
    return found;
}

static bool gives_label_to_assembly(LLVMValueRef function) {
    EACH_BLOCK (block, function) {
        EACH_INSTRUCTION (call, block) {
            size_t length = 0;
            bool is_call = LLVMIsACallInst(call) || LLVMIsACallBrInst(call);
            if (!is_call || !LLVMIsAInlineAsm(LLVMGetCalledValue(call)))
                continue;
            LLVMGetInlineAsmAsmString(LLVMGetCalledValue(call), &length);
            for (unsigned i = 0; length && i < LLVMGetNumArgOperands(call); i++)
                if (LLVMIsABlockAddress(LLVMGetOperand(call, i)))
                    return true;
        }
    }
    return false;
}

static bool can_number(LLVMValueRef jump) {
    for (unsigned i = 0; i < LLVMGetNumSuccessors(jump); i++)
        if (LLVMIsAPHINode(LLVMGetFirstInstruction(LLVMGetSuccessor(jump, i))))
            return false;
    bool is_reached = LLVMGetFirstUse(LLVMBasicBlockAsValue(LLVMGetInstructionParent(jump)));
    return is_reached && !gives_label_to_assembly(ir_function_of(jump));
}

static void replace_jump(const Ir *ir, LLVMValueRef jump) {
    LLVMValueRef function = ir_function_of(jump);
    LLVMBasicBlockRef nowhere = ir_append_block(ir, function);
    LLVMPositionBuilderAtEnd(ir->builder, nowhere);
    LLVMBuildUnreachable(ir->builder);
    ir_build_before(ir, jump);
    LLVMValueRef choice = LLVMBuildSwitch(
        ir->builder, LLVMBuildPtrToInt(ir->builder, LLVMGetOperand(jump, 0), ir->i64, "label"),
        nowhere, 0);
    IndexMap seen = {0};
    g_autoptr(GString) names = g_string_new(NULL);
    for (unsigned i = 0; i < LLVMGetNumSuccessors(jump); i++) {
        LLVMBasicBlockRef label = LLVMGetSuccessor(jump, i);
        if (map_get(&seen, label) != UINT32_MAX)
            continue;
        LLVMValueRef number = ir_i64(ir, FIRST_LABEL + seen.count);
        map_put(ir->arena, &seen, label, 0);
        g_string_append_printf(names, "%s ", LLVMGetBasicBlockName(label));
        LLVMAddCase(choice, number, label);
        LLVMReplaceAllUsesWith(LLVMBlockAddress(function, label),
                               LLVMConstIntToPtr(number, ir->pointer));
    }
    ir_set_text_attribute(ir, function, LABELS_ATTRIBUTE, names->str);
    LLVMInstructionEraseFromParent(jump);
}

void labels_number(const Ir *ir) {
    EACH_FUNCTION (function, ir->module) {
        LLVMValueRef jump = find_only_jump(function);
        if (jump && can_number(jump))
            replace_jump(ir, jump);
    }
}
