#include "jit/cc/frame.h"

#include "jit/cc/match.h"

static bool can_absorb(const Ir *ir, LLVMValueRef user, LLVMValueRef value) {
    if (match_is_copy(value))
        return !LLVMIsAPHINode(user);
    if (match_operation(user).product == value)
        return true;
    if (LLVMIsACmpInst(value))
        return LLVMIsABranchInst(user) && match_operation(value).opcode != NO_OPCODE;
    bool uses_as_address = match_is_address(ir, user) ||
                           (match_access(user) != NO_OPCODE && ir_accessed_value(user) != value);
    return uses_as_address && match_is_address(ir, value);
}

/* Only within a block, so that no folded value is live where OSR code is entered. */
static bool folds(const Ir *ir, LLVMValueRef value) {
    if (!LLVMIsAInstruction(value) || !LLVMGetFirstUse(value))
        return false;
    EACH_USE (use, value) {
        LLVMValueRef user = LLVMGetUser(use);
        if (LLVMGetInstructionParent(user) != LLVMGetInstructionParent(value) ||
            !can_absorb(ir, user, value))
            return false;
    }
    return true;
}

Allocation frame_assign_slots(const Ir *ir, Body *body, const Flow *flow, Place *places) {
    for (Word index = 0; index < body->nodes.count; index++) {
        LLVMValueRef value = body->nodes.items[index].value;
        bool has_slot = !ir_has_kind(value, LLVMVoidTypeKind) && !folds(ir, value);
        places[index].slot = has_slot ? 0 : NO_INDEX;
    }
    body_find_liveness(body, places);
    return allocate_slots(ir, body, flow, places);
}
