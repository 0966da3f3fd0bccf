#include "jit/cc/prepare/dispatch.h"

/* Where the label of one jump comes from. */
typedef struct Dispatch {
    const Ir *ir;
    LLVMValueRef table;
    ValueList phis;    /* that merge labels, or their addresses in the table */
    IndexMap places;   /* in `phis` */
    ValueList indexes; /* a phi of indexes for each of `phis` */
} Dispatch;

static bool is_constant_table(LLVMValueRef value) {
    return LLVMIsAGlobalVariable(value) && LLVMIsGlobalConstant(value) &&
           (LLVMGetLinkage(value) == LLVMInternalLinkage ||
            LLVMGetLinkage(value) == LLVMPrivateLinkage) &&
           LLVMIsAConstantArray(LLVMGetInitializer(value)) &&
           ir_has_kind(LLVMGetOperand(LLVMGetInitializer(value), 0), LLVMPointerTypeKind);
}

static bool is_element(Dispatch *dispatch, LLVMValueRef pointer) {
    Address address = ir_address(dispatch->ir, pointer);
    if (!dispatch->table)
        dispatch->table = address.base;
    return address.base == dispatch->table && is_constant_table(address.base) && !address.offset &&
           address.indexes.count == 1 && address.indexes.items[0].scale == sizeof(void *) &&
           LLVMTypeOf(address.indexes.items[0].index) == dispatch->ir->i64;
}

/* `value` is a label that is read from the table or, once `is_address`, the place where it is. */
static bool trace(Dispatch *dispatch, LLVMValueRef value, bool is_address) {
    if (!is_address && LLVMIsALoadInst(value) && ir_is_plain_access(value))
        return trace(dispatch, ir_accessed_address(value), true);
    if (!LLVMIsAPHINode(value))
        return is_address && is_element(dispatch, value);
    uint32_t place = map_get(&dispatch->places, value);
    if (place != UINT32_MAX)
        return place % 2 == is_address;
    map_put(dispatch->ir->arena, &dispatch->places, value, 2 * dispatch->phis.count + is_address);
    LIST_PUSH(dispatch->ir->arena, dispatch->phis, value);
    for (unsigned i = 0; i < LLVMCountIncoming(value); i++)
        if (!trace(dispatch, LLVMGetIncomingValue(value, i), is_address))
            return false;
    return true;
}

static LLVMValueRef index_of(const Dispatch *dispatch, LLVMValueRef value) {
    if (LLVMIsALoadInst(value))
        return index_of(dispatch, ir_accessed_address(value));
    if (LLVMIsAPHINode(value))
        return dispatch->indexes.items[map_get(&dispatch->places, value) / 2];
    return ir_address(dispatch->ir, value).indexes.items[0].index;
}

static void merge_indexes(Dispatch *dispatch) {
    const Ir *ir = dispatch->ir;
    LIST_EACH (phi, dispatch->phis) {
        ir_build_before(ir, *phi);
        LIST_PUSH(ir->arena, dispatch->indexes, LLVMBuildPhi(ir->builder, ir->i64, ""));
    }
    LIST_EACH (phi, dispatch->phis) {
        for (unsigned i = 0; i < LLVMCountIncoming(*phi); i++) {
            LLVMValueRef index = index_of(dispatch, LLVMGetIncomingValue(*phi, i));
            LLVMBasicBlockRef from = LLVMGetIncomingBlock(*phi, i);
            LLVMAddIncoming(index_of(dispatch, *phi), &index, &from, 1);
        }
    }
}

/* Those that are not numbers are addresses, which might equal any case. */
static bool holds_only_numbers(const Ir *ir, LLVMValueRef entries) {
    for (unsigned i = 0; i < ir_operand_count(entries); i++)
        if (!LLVMIsAConstantInt(LLVMConstPtrToInt(LLVMGetOperand(entries, i), ir->i64)))
            return false;
    return true;
}

/* Every edge stays, since phis list them. A label that the table lacks gets an index beyond it. */
static void add_cases(const Ir *ir, LLVMValueRef jump, LLVMValueRef entries, LLVMValueRef choice) {
    LLVMBasicBlockRef from = LLVMGetInstructionParent(jump);
    unsigned length = ir_operand_count(entries), unused = length;
    IndexMap successors = {0}, is_reached = {0};
    for (unsigned i = 1; i < LLVMGetNumSuccessors(jump); i++)
        map_put(ir->arena, &successors, ir_switch_case_value(jump, i), i);
    for (unsigned index = 0; index < length; index++) {
        LLVMValueRef number = LLVMConstPtrToInt(LLVMGetOperand(entries, index), ir->i64);
        if (map_get(&successors, number) == UINT32_MAX)
            continue;
        LLVMBasicBlockRef label = LLVMGetSuccessor(jump, map_get(&successors, number));
        LLVMAddCase(choice, ir_i64(ir, index), label);
        if (map_get(&is_reached, number) != UINT32_MAX) {
            EACH_PHI (phi, label) {
                LLVMValueRef value = ir_incoming_value(phi, from);
                LLVMAddIncoming(phi, &value, &from, 1);
            }
        }
        map_put(ir->arena, &is_reached, number, 0);
    }
    for (unsigned i = 1; i < LLVMGetNumSuccessors(jump); i++)
        if (map_get(&is_reached, ir_switch_case_value(jump, i)) == UINT32_MAX)
            LLVMAddCase(choice, ir_i64(ir, unused++), LLVMGetSuccessor(jump, i));
}

static bool skip_table(const Ir *ir, LLVMValueRef jump) {
    LLVMValueRef number = LLVMIsASwitchInst(jump) ? LLVMGetOperand(jump, 0) : NULL;
    if (!number || !LLVMIsAPtrToIntInst(number) || LLVMTypeOf(number) != ir->i64)
        return false;
    LLVMValueRef label = LLVMGetOperand(number, 0);
    Dispatch dispatch = {.ir = ir};
    if (!trace(&dispatch, label, false) || !dispatch.table ||
        !holds_only_numbers(ir, LLVMGetInitializer(dispatch.table)))
        return false;
    merge_indexes(&dispatch);
    ir_build_before(ir, jump);
    add_cases(ir, jump, LLVMGetInitializer(dispatch.table),
              LLVMBuildSwitch(ir->builder, index_of(&dispatch, label),
                              LLVMGetSwitchDefaultDest(jump), 0));
    LLVMInstructionEraseFromParent(jump);
    return true;
}

const char *dispatch_skip_tables(const Ir *ir) {
    bool has_changed = false;
    EACH_FUNCTION (function, ir->module)
        EACH_BLOCK (block, function)
            has_changed |= skip_table(ir, LLVMGetBasicBlockTerminator(block));
    return has_changed ? ir_run_passes(ir, "function(dce)", NULL) : NULL;
}
