/* Edits of instructions and blocks. */
#include "jit/ir/ir.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

enum { LIKELY_WEIGHT = 1 << 20, LOCAL_ALIGNMENT = 16 };

void ir_build_before(const Ir *ir, LLVMValueRef instruction) {
    LLVMPositionBuilderBefore(ir->builder, instruction);
}

void ir_insert(const Ir *ir, LLVMValueRef instruction) {
    LLVMSetCurrentDebugLocation2(ir->builder, LLVMInstructionGetDebugLoc(instruction));
    LLVMInsertIntoBuilder(ir->builder, instruction);
}

LLVMBasicBlockRef ir_append_block(const Ir *ir, LLVMValueRef function) {
    return LLVMAppendBasicBlockInContext(ir->context, function, "");
}

LLVMValueRef ir_declare(const Ir *ir, const char *name, LLVMTypeRef type) {
    LLVMValueRef function = LLVMGetNamedFunction(ir->module, name);
    if (!function) {
        function = LLVMAddFunction(ir->module, name, type);
        ir_add_attribute(ir, function, "nounwind", 0);
    }
    return function;
}

LLVMValueRef ir_build_call(const Ir *ir, const char *name, LLVMTypeRef result,
                           LLVMValueRef *arguments, unsigned count) {
    LLVMTypeRef *types = ARENA_NEW(ir->arena, LLVMTypeRef, count);
    for (unsigned i = 0; i < count; i++)
        types[i] = LLVMTypeOf(arguments[i]);
    LLVMTypeRef type = LLVMFunctionType(result, types, count, false);
    return LLVMBuildCall2(ir->builder, type, ir_declare(ir, name, type), arguments, count, "");
}

void ir_set_callee(LLVMValueRef call, LLVMValueRef callee) {
    LLVMSetOperand(call, ir_operand_count(call) - 1, callee);
}

LLVMValueRef ir_external(const Ir *ir, const char *name) {
    LLVMValueRef global = LLVMGetNamedGlobal(ir->module, name);
    return global ? global : LLVMAddGlobal(ir->module, LLVMArrayType2(ir->i8, 0), name);
}

LLVMValueRef ir_build_like(const Ir *ir, LLVMValueRef model, LLVMValueRef *operands) {
    if (LLVMIsABinaryOperator(model))
        return LLVMBuildBinOp(ir->builder, ir_opcode(model), operands[0], operands[1], "");
    if (LLVMIsAICmpInst(model))
        return LLVMBuildICmp(ir->builder, LLVMGetICmpPredicate(model), operands[0], operands[1],
                             "");
    if (LLVMIsACastInst(model))
        return LLVMBuildCast(ir->builder, ir_opcode(model), operands[0], LLVMTypeOf(model), "");
    if (LLVMIsAGetElementPtrInst(model))
        return LLVMBuildGEP2(ir->builder, LLVMGetGEPSourceElementType(model), operands[0],
                             operands + 1, ir_operand_count(model) - 1, "");
    LLVMValueRef copy = LLVMInstructionClone(model);
    for (unsigned i = 0; i < ir_operand_count(copy); i++)
        LLVMSetOperand(copy, i, operands[i]);
    LLVMInsertIntoBuilder(ir->builder, copy);
    return copy;
}

LLVMValueRef ir_build_and(const Ir *ir, LLVMValueRef a, LLVMValueRef b) {
    if (LLVMIsAConstantInt(a))
        return LLVMIsNull(a) ? a : b;
    return LLVMIsAConstantInt(b) ? ir_build_and(ir, b, a) : LLVMBuildAnd(ir->builder, a, b, "");
}

LLVMValueRef ir_build_extreme(const Ir *ir, LLVMIntPredicate better, LLVMValueRef a,
                              LLVMValueRef b) {
    return a == b ? a
                  : LLVMBuildSelect(ir->builder, LLVMBuildICmp(ir->builder, better, a, b, ""), a, b,
                                    "");
}

LLVMValueRef ir_build_offset(const Ir *ir, LLVMValueRef pointer, LLVMValueRef bytes) {
    return LLVMIsNull(bytes) ? pointer : LLVMBuildGEP2(ir->builder, ir->i8, pointer, &bytes, 1, "");
}

LLVMValueRef ir_add_local(const Ir *ir, LLVMValueRef function, uint64_t bytes) {
    LLVMBasicBlockRef entry = LLVMGetEntryBasicBlock(function);
    LLVMPositionBuilder(ir->builder, entry, LLVMGetFirstInstruction(entry));
    LLVMValueRef local = LLVMBuildAlloca(ir->builder, LLVMArrayType2(ir->i8, bytes), "");
    LLVMSetAlignment(local, LOCAL_ALIGNMENT);
    return local;
}

/* Moving the head and not the tail leaves the successors' phis right, which the C API could not
 * mend. */
LLVMBasicBlockRef ir_split_before(const Ir *ir, LLVMValueRef instruction) {
    LLVMBasicBlockRef tail = LLVMGetInstructionParent(instruction);
    LLVMBasicBlockRef head = LLVMInsertBasicBlockInContext(ir->context, tail, "");
    ValueList jumps = ir_users(ir->arena, LLVMBasicBlockAsValue(tail));
    LIST_EACH (jump, jumps)
        ir_replace_operand(*jump, LLVMBasicBlockAsValue(tail), LLVMBasicBlockAsValue(head));
    LLVMPositionBuilderAtEnd(ir->builder, head);
    for (LLVMValueRef first; (first = LLVMGetFirstInstruction(tail)) != instruction;) {
        LLVMInstructionRemoveFromParent(first);
        ir_insert(ir, first);
    }
    return head;
}

void ir_build_rare_path(const Ir *ir, LLVMValueRef condition, LLVMValueRef instruction) {
    ir_split_before(ir, instruction);
    LLVMBasicBlockRef rest = LLVMGetInstructionParent(instruction);
    LLVMBasicBlockRef rare = ir_append_block(ir, LLVMGetBasicBlockParent(rest));
    ir_set_likely(ir, LLVMBuildCondBr(ir->builder, condition, rare, rest), 1);
    LLVMPositionBuilderAtEnd(ir->builder, rare);
    ir_build_before(ir, LLVMBuildBr(ir->builder, rest));
}

void ir_set_weights(const Ir *ir, LLVMValueRef instruction, const uint32_t *weights,
                    unsigned count) {
    static const char tag[] = "branch_weights";
    LLVMMetadataRef *items = ARENA_NEW(ir->arena, LLVMMetadataRef, count + 1);
    items[0] = ir_metadata_text(ir, tag);
    for (unsigned i = 0; i < count; i++)
        items[i + 1] = LLVMValueAsMetadata(ir_i32(ir, weights[i]));
    LLVMMetadataRef node = LLVMMDNodeInContext2(ir->context, items, count + 1);
    LLVMSetMetadata(instruction, ir_metadata_kind(ir, "prof"),
                    LLVMMetadataAsValue(ir->context, node));
}

uint64_t ir_weight(const Ir *ir, LLVMValueRef branch, unsigned successor) {
    LLVMValueRef node = LLVMGetMetadata(branch, ir_metadata_kind(ir, "prof"));
    if (!node || successor >= LLVMGetNumSuccessors(branch))
        return 0;
    /* The weights come last, after one name or two. */
    unsigned first = LLVMGetMDNodeNumOperands(node) - LLVMGetNumSuccessors(branch);
    return LLVMConstIntGetZExtValue(LLVMGetOperand(node, first + successor));
}

void ir_set_likely(const Ir *ir, LLVMValueRef branch, unsigned successor) {
    uint32_t weights[2] = {1, 1};
    weights[successor] = LIKELY_WEIGHT;
    ir_set_weights(ir, branch, weights, 2);
}

void ir_replace_operand(LLVMValueRef user, LLVMValueRef old_value, LLVMValueRef new_value) {
    for (unsigned i = 0; i < ir_operand_count(user); i++)
        if (LLVMGetOperand(user, i) == old_value)
            LLVMSetOperand(user, i, new_value);
}

void ir_replace(LLVMValueRef instruction, LLVMValueRef value) {
    LLVMReplaceAllUsesWith(instruction, value);
    LLVMInstructionEraseFromParent(instruction);
}

void ir_move_block(LLVMBasicBlockRef block, LLVMValueRef function) {
    LLVMMoveBasicBlockAfter(block, LLVMGetLastBasicBlock(function));
}

LLVMValueRef ir_add_constant(const Ir *ir, const void *bytes, size_t length, const char *name) {
    LLVMValueRef data = LLVMConstStringInContext2(ir->context, length ? bytes : "", length, true);
    LLVMValueRef global = LLVMAddGlobal(ir->module, LLVMTypeOf(data), name);
    LLVMSetInitializer(global, data);
    LLVMSetGlobalConstant(global, true);
    LLVMSetLinkage(global, LLVMPrivateLinkage);
    LLVMSetAlignment(global, sizeof(uint64_t));
    return global;
}

void ir_append_metadata(const Ir *ir, LLVMValueRef instruction, const char *name,
                        LLVMMetadataRef item) {
    unsigned kind = ir_metadata_kind(ir, name);
    LLVMValueRef old = LLVMGetMetadata(instruction, kind);
    unsigned count = old ? LLVMGetMDNodeNumOperands(old) : 0;
    LLVMMetadataRef *items = ARENA_NEW(ir->arena, LLVMMetadataRef, count + 1);
    for (unsigned i = 0; i < count; i++)
        items[i] = LLVMValueAsMetadata(LLVMGetOperand(old, i));
    items[count] = item;
    LLVMSetMetadata(
        instruction, kind,
        LLVMMetadataAsValue(ir->context, LLVMMDNodeInContext2(ir->context, items, count + 1)));
}
