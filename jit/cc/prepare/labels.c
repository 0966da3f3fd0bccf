#include "jit/cc/prepare/labels.h"

#include "jit/common/hash.h"

#include <glib.h>
#include <string.h>

enum {
    /* Programs tell labels from NULL, and from opcodes that they have yet to replace with labels.
     */
    FIRST_LABEL = 1 << 24,
    LABELS_PER_RANGE = 1 << 16,
    HASHED_RANGES = 1 << 14, /* so that a label fits in an instruction's 32 bits */
};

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
    return is_reached && LLVMGetNumSuccessors(jump) <= LABELS_PER_RANGE &&
           !gives_label_to_assembly(ir_function_of(jump));
}

/* Returns the first number of a range that no other function has. It follows from the name in the
 * source, so that edits elsewhere leave a profile valid and a reload possible. */
static int64_t claim_range(const Ir *ir, LLVMValueRef function, IndexMap *claimed) {
    const char *name = ir_name(function);
    int64_t range = (int64_t)(hash_bytes(HASH_START, name, strcspn(name, ".")) % HASHED_RANGES);
    while (map_get(claimed, ir_i64(ir, range)) != UINT32_MAX)
        range++;
    map_put(ir->arena, claimed, ir_i64(ir, range), 0);
    return FIRST_LABEL + range * LABELS_PER_RANGE;
}

static void replace_jump(const Ir *ir, LLVMValueRef jump, int64_t first_number) {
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
    g_string_printf(names, "%" G_GINT64_FORMAT " ", first_number);
    for (unsigned i = 0; i < LLVMGetNumSuccessors(jump); i++) {
        LLVMBasicBlockRef label = LLVMGetSuccessor(jump, i);
        if (map_get(&seen, label) != UINT32_MAX)
            continue;
        LLVMValueRef number = ir_i64(ir, first_number + seen.count);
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
    IndexMap claimed = {0};
    EACH_FUNCTION (function, ir->module) {
        LLVMValueRef jump = find_only_jump(function);
        if (jump && can_number(jump))
            replace_jump(ir, jump, claim_range(ir, function, &claimed));
    }
}
