/* Native helpers: the one mechanism for all that the bytecode cannot say. Each is a copy of one
 * instruction that takes its operands from a frame and puts its result there. */
#include "jit/cc/program.h"
#include "jit/frames/slots.h"

enum { FRAME, SLOTS, CALLEE }; /* the parameters of a Helper */

static LLVMValueRef begin_helper(Program *program, LLVMValueRef function) {
    const Ir *ir = &program->ir;
    LLVMTypeRef parameters[] = {ir->pointer, ir->pointer, ir->pointer};
    LLVMValueRef helper = program_add_glue(
        program, LLVMFunctionType(ir->void_type, parameters, 3, false), function, "aotjit.helper");
    LIST_PUSH(ir->arena, program->helpers, helper);
    return helper;
}

static LLVMValueRef build_slot_number(const Ir *ir, LLVMValueRef helper, unsigned position) {
    LLVMValueRef address = ir_build_offset(ir, LLVMGetParam(helper, SLOTS),
                                           ir_i64(ir, (int64_t)(position * sizeof(Word))));
    return LLVMBuildZExt(ir->builder, LLVMBuildLoad2(ir->builder, ir->i32, address, ""), ir->i64,
                         "");
}

static Word end_helper(const Program *program, LLVMValueRef helper, LLVMValueRef result) {
    const Ir *ir = &program->ir;
    if (!ir_has_kind(result, LLVMVoidTypeKind))
        slots_build_store(ir, result, LLVMGetParam(helper, FRAME),
                          build_slot_number(ir, helper, 0));
    LLVMBuildRetVoid(ir->builder);
    return program->helpers.count - 1;
}

static bool holds_address(LLVMValueRef value) {
    if (!LLVMIsAConstant(value) || LLVMIsAGlobalValue(value))
        return LLVMIsAGlobalValue(value);
    for (unsigned i = 0; i < ir_operand_count(value); i++)
        if (holds_address(LLVMGetOperand(value, i)))
            return true;
    return false;
}

/* A reload moves addresses in the table of constants, but cannot move one in native code. */
static void note_addresses(Program *program, LLVMValueRef function, LLVMValueRef built_in) {
    if (holds_address(built_in))
        map_put(program->ir.arena, &program->pinned, function, 0);
}

Word helper_for_constant(Program *program, LLVMValueRef function, LLVMValueRef constant) {
    note_addresses(program, function, constant);
    return end_helper(program, begin_helper(program, function), constant);
}

/* Intrinsics and inline assembly may insist on their constants. Other calls take every operand
 * from outside, so that all calls of one signature share a helper. */
static bool is_ordinary_call(LLVMValueRef instruction) {
    return LLVMIsACallInst(instruction) && !LLVMIsAIntrinsicInst(instruction) &&
           !LLVMIsAInlineAsm(LLVMGetCalledValue(instruction));
}

static bool comes_from_slot(LLVMValueRef instruction, unsigned position) {
    if (is_ordinary_call(instruction))
        return position < LLVMGetNumArgOperands(instruction);
    LLVMValueRef operand = LLVMGetOperand(instruction, position);
    bool is_call = LLVMIsACallInst(instruction);
    bool must_stay = is_call && (position >= LLVMGetNumArgOperands(instruction) ||
                                 LLVMIsAInlineAsm(LLVMGetCalledValue(instruction)));
    return LLVMIsAInstruction(operand) || LLVMIsAArgument(operand) ||
           (!must_stay && holds_address(operand));
}

/* LLVM keeps one copy of each type, constant and attribute, so their addresses identify them. */
static GBytes *identify_call(Arena *arena, LLVMValueRef call) {
    LIST(const void *) key = {0};
    LIST_PUSH(arena, key, LLVMGetCalledFunctionType(call));
    LIST_PUSH(arena, key, GUINT_TO_POINTER(LLVMGetInstructionCallConv(call)));
    LIST_PUSH(arena, key, ir_text_attribute(ir_function_of(call), "target-features"));
    LIST_PUSH(arena, key, is_ordinary_call(call) ? NULL : LLVMGetCalledValue(call));
    for (unsigned i = 0; i <= LLVMGetNumArgOperands(call); i++) {
        AttributeList attributes = ir_attributes(arena, call, i);
        LIST_EACH (attribute, attributes)
            LIST_PUSH(arena, key, *attribute);
        LLVMValueRef operand = LLVMGetOperand(call, i);
        bool is_variable = is_ordinary_call(call) || comes_from_slot(call, i);
        LIST_PUSH(arena, key, is_variable ? (void *)LLVMTypeOf(operand) : (void *)operand);
    }
    return g_bytes_new((const void *)key.items, key.count * sizeof *key.items);
}

static Word outline(Program *program, LLVMValueRef instruction) {
    const Ir *ir = &program->ir;
    LLVMValueRef helper = begin_helper(program, ir_function_of(instruction));
    LLVMValueRef copy = LLVMInstructionClone(instruction);
    unsigned position = 1;
    for (unsigned i = 0; i < ir_operand_count(copy); i++)
        if (comes_from_slot(instruction, i))
            LLVMSetOperand(copy, i,
                           slots_build_load(ir, LLVMTypeOf(LLVMGetOperand(copy, i)),
                                            LLVMGetParam(helper, FRAME),
                                            build_slot_number(ir, helper, position++)));
    if (is_ordinary_call(instruction)) {
        /* What was known of one callee does not hold for the others. */
        AttributeList promises = ir_attributes(ir->arena, copy, WHOLE_FUNCTION);
        LIST_EACH (promise, promises)
            if (LLVMIsEnumAttribute(*promise))
                LLVMRemoveCallSiteEnumAttribute(copy, WHOLE_FUNCTION,
                                                LLVMGetEnumAttributeKind(*promise));
        ir_set_callee(copy, LLVMGetParam(helper, CALLEE));
    }
    LLVMInsertIntoBuilder(ir->builder, copy);
    return end_helper(program, helper, copy);
}

Word helper_for_instruction(Program *program, Arena *arena, LLVMValueRef instruction,
                            ValueList *operands) {
    for (unsigned i = 0; i < ir_operand_count(instruction); i++)
        if (comes_from_slot(instruction, i))
            LIST_PUSH(arena, *operands, LLVMGetOperand(instruction, i));
        else if (i + 1 < ir_operand_count(instruction)) /* not a callee */
            note_addresses(program, ir_function_of(instruction), LLVMGetOperand(instruction, i));
    if (!LLVMIsACallInst(instruction))
        return outline(program, instruction);

    g_autoptr(GBytes) key = identify_call(arena, instruction);
    gpointer known;
    if (g_hash_table_lookup_extended(program->shared_helpers, key, NULL, &known))
        return GPOINTER_TO_UINT(known);
    Word helper = outline(program, instruction);
    g_hash_table_insert(program->shared_helpers, g_bytes_ref(key), GUINT_TO_POINTER(helper));
    return helper;
}
