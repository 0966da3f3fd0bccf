/* Bytecode for the instructions within a block. */
#include "jit/cc/emit.h"

#include "jit/cc/abi.h"
#include "jit/frames/slots.h"

void emit_words(Emitter *emitter, const Word *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(emitter->ir.arena, emitter->code, words[i]);
}

Place *emit_place(const Emitter *emitter, LLVMValueRef value) {
    return &emitter->places[body_index(&emitter->body, value)];
}

bool emit_is_folded(const Emitter *emitter, LLVMValueRef value) {
    return !LLVMIsAConstant(value) && emit_place(emitter, value)->slot == NO_INDEX &&
           !ir_has_kind(value, LLVMVoidTypeKind);
}

static Word add_constant(Emitter *emitter, LLVMValueRef constant) {
    LIST_PUSH(emitter->ir.arena, emitter->constants, constant);
    Word slot = emitter->first_constant + emitter->constant_slots;
    emitter->constant_slots += slots_needed(&emitter->ir, LLVMTypeOf(constant));
    return slot;
}

Word emit_slot(Emitter *emitter, LLVMValueRef value) {
    while (emit_is_folded(emitter, value))
        value = LLVMGetOperand(value, 0);
    if (!LLVMIsAConstant(value))
        return emit_place(emitter, value)->slot;
    if (map_get(&emitter->constant_offsets, value) == NO_INDEX)
        map_put(emitter->ir.arena, &emitter->constant_offsets, value, add_constant(emitter, value));
    return map_get(&emitter->constant_offsets, value);
}

Word emit_counts(const Emitter *emitter, LLVMValueRef instruction, Word length) {
    return emit_place(emitter, instruction)->count = program_add_counts(emitter->program, length);
}

static Word operand_slot(Emitter *emitter, LLVMValueRef instruction, unsigned position) {
    return emit_slot(emitter, LLVMGetOperand(instruction, position));
}

static Word result_slot(const Emitter *emitter, LLVMValueRef instruction) {
    Word slot = emit_place(emitter, instruction)->slot;
    return slot == NO_INDEX ? emitter->scratch : slot;
}

/* Emits `plain`, or its indexed twin, on `slot` and `address`. An instruction takes one index, so
 * any others are first added up in the scratch slot. */
static void emit_addressed(Emitter *emitter, Opcode plain, Word slot, Address address) {
    while (LLVMIsAGetElementPtrInst(address.base) && emit_is_folded(emitter, address.base))
        ir_expand_address(&emitter->ir, &address);
    Word base = emit_slot(emitter, address.base);
    if (address.offset != (int32_t)address.offset) {
        EMIT(emitter, OP_add_i64, emitter->scratch, base,
             emit_slot(emitter, ir_i64(&emitter->ir, address.offset)));
        base = emitter->scratch;
        address.offset = 0;
    }
    if (!address.indexes.count)
        EMIT(emitter, plain, slot, base, (Word)address.offset);
    for (uint32_t left = address.indexes.count; left-- > 0; base = emitter->scratch) {
        ScaledIndex term = address.indexes.items[left];
        Word index = emit_slot(emitter, term.index);
        if (left)
            EMIT(emitter, OP_address_indexed, emitter->scratch, base, 0, index, (Word)term.scale);
        else
            EMIT(emitter, plain + PLAIN_TO_INDEXED, slot, base, (Word)address.offset, index,
                 (Word)term.scale);
    }
}

void emit_call_operands(Emitter *emitter, Signature signature, Word result, ValueList operands) {
    EMIT_MORE(emitter, emitter->kept_registers, signature.halves[0], signature.halves[1],
              operands.count, result);
    LIST_EACH (operand, operands)
        EMIT_MORE(emitter, emit_slot(emitter, *operand));
}

static void emit_native(Emitter *emitter, LLVMValueRef instruction, Word callee) {
    ValueList operands = {0};
    Word helper =
        helper_for_instruction(emitter->program, emitter->ir.arena, instruction, &operands);
    EMIT(emitter, OP_native, helper, callee);
    emit_call_operands(emitter, abi_of_call(instruction), result_slot(emitter, instruction),
                       operands);
}

/* Such a call can go from one interpreter frame to the next with no native code between. */
static bool passes_only_slots(LLVMValueRef call) {
    for (unsigned i = 0; i < LLVMGetNumArgOperands(call); i++)
        if (!match_is_scalar(LLVMGetOperand(call, i)))
            return false;
    return LLVMGetNumArgOperands(call) <= MOST_CALL_ARGUMENTS && !ir_passes_by_value(call) &&
           (match_is_scalar(call) || ir_has_kind(call, LLVMVoidTypeKind));
}

void emit_own_call(Emitter *emitter, LLVMValueRef call) {
    ValueList arguments = {0};
    Word helper = helper_for_instruction(emitter->program, emitter->ir.arena, call, &arguments);
    LIST_PUSH(emitter->ir.arena, emitter->calls, emitter->code.count);
    EMIT(emitter, OP_call, program_function(emitter->program, ir_callee(call)),
         emitter->function + 1, emit_place(emitter, call)->count, 0, 0, helper);
    emit_call_operands(emitter, abi_of_call(call), result_slot(emitter, call), arguments);
    for (uint32_t unused = arguments.count; unused < MOST_CALL_ARGUMENTS; unused++)
        EMIT_MORE(emitter, 0);
}

static void emit_call(Emitter *emitter, LLVMValueRef call) {
    Program *program = emitter->program;
    LLVMValueRef target = LLVMGetCalledValue(call);
    if (LLVMIsAIntrinsicInst(call) || LLVMIsAInlineAsm(target)) {
        emit_native(emitter, call, emitter->scratch);
        return;
    }
    Word callee = program_function(program, ir_callee(call));
    bool has_bytecode =
        callee != NO_INDEX && program->functions.items[callee].native_reason == NO_INDEX;
    if (has_bytecode && passes_only_slots(call) && match_is_leaf(target)) {
        emit_leaf(emitter, call, callee);
        return;
    }
    if (has_bytecode && passes_only_slots(call)) {
        emit_counts(emitter, call, 1);
        emit_own_call(emitter, call);
        return;
    }
    if (has_bytecode) {
        Word count = emit_counts(emitter, call, 1);
        EMIT(emitter, OP_count, count, emitter->function + 1);
    } else if (ir_is_indirect_call(call)) {
        Word site = emit_place(emitter, call)->site = sites_add(program, call);
        EMIT(emitter, OP_profile_target, emit_slot(emitter, target), site, emitter->function + 1);
    }
    emit_native(emitter, call, emit_slot(emitter, target));
}

static void emit_stack_move(Emitter *emitter, LLVMValueRef instruction) {
    const Ir *ir = &emitter->ir;
    if (emitter->stack_state == NO_INDEX) {
        emitter->stack_state = emitter->first_constant + emitter->constant_slots;
        for (size_t i = 0; i < sizeof(StackState) / sizeof(Slot); i++)
            add_constant(emitter, ir_i64(ir, 0));
    }
    Word result = result_slot(emitter, instruction);
    if (LLVMIsAAllocaInst(instruction)) {
        uint64_t bytes = LLVMABISizeOfType(ir->layout, LLVMGetAllocatedType(instruction));
        EMIT(emitter, OP_mul_i64, emitter->scratch, operand_slot(emitter, instruction, 0),
             emit_slot(emitter, ir_i64(ir, (int64_t)bytes)));
        EMIT(emitter, OP_alloca, result, emitter->scratch, LLVMGetAlignment(instruction),
             emitter->stack_state);
    } else if (LLVMGetNumArgOperands(instruction)) {
        EMIT(emitter, OP_stack_restore, operand_slot(emitter, instruction, 0),
             emitter->stack_state);
    } else {
        EMIT(emitter, OP_stack_save, result, emitter->stack_state);
    }
}

/* Makes the load that has just been emitted do the work of its only user, a zero extension. A
 * guard on the loaded value would resume between the two, but its profile would stand there too. */
static bool widen_load(Emitter *emitter, LLVMValueRef extension) {
    LLVMValueRef load = LLVMGetOperand(extension, 0);
    if (LLVMGetPreviousInstruction(extension) != load || match_access(load) == NO_OPCODE ||
        LLVMGetNextUse(LLVMGetFirstUse(load)) || emit_place(emitter, load)->site != NO_INDEX)
        return false;
    Word *words = &emitter->code.items[emitter->starts.items[emitter->starts.count - 1]];
    words[0] += SIGNED_TO_UNSIGNED;
    words[1] = result_slot(emitter, extension);
    return true;
}

/* False for anything but a conversion between scalar integers. */
static bool emit_resize(Emitter *emitter, LLVMValueRef instruction) {
    LLVMOpcode opcode = ir_opcode(instruction);
    if ((opcode != LLVMTrunc && opcode != LLVMZExt) || !match_is_scalar(instruction) ||
        !match_is_scalar(LLVMGetOperand(instruction, 0)))
        return false;
    if (opcode == LLVMZExt && widen_load(emitter, instruction))
        return true;
    LLVMValueRef narrower = opcode == LLVMTrunc ? instruction : LLVMGetOperand(instruction, 0);
    EMIT(emitter, opcode == LLVMTrunc ? OP_sign_extend : OP_zero_extend,
         result_slot(emitter, instruction), operand_slot(emitter, instruction, 0),
         64 - ir_integer_bits(narrower));
    return true;
}

/* False for anything but a conversion to floating point from an unsigned type of under 64 bits. */
static bool emit_unsigned_to_float(Emitter *emitter, LLVMValueRef instruction) {
    unsigned bits =
        LLVMIsAUIToFPInst(instruction) ? ir_integer_bits(LLVMGetOperand(instruction, 0)) : 0;
    if (!bits || bits >= 64 || !match_is_scalar(instruction))
        return false;
    Word result = result_slot(emitter, instruction);
    EMIT(emitter, OP_zero_extend, result, operand_slot(emitter, instruction, 0), 64 - bits);
    EMIT(emitter, ir_has_kind(instruction, LLVMFloatTypeKind) ? OP_i64_to_f32 : OP_i64_to_f64,
         result, result, result);
    return true;
}

void emit_instruction(Emitter *emitter, LLVMValueRef instruction) {
    if (emit_is_folded(emitter, instruction) || ir_is_hint(instruction) || ir_is_local(instruction))
        return;
    Word result = result_slot(emitter, instruction);
    Match match = match_operation(instruction);
    Opcode load = match_access(instruction);

    if (match.opcode != NO_OPCODE) {
        EMIT(emitter, match.opcode, result, emit_slot(emitter, match.first),
             emit_slot(emitter, match.second));
        if (match.addend)
            EMIT_MORE(emitter, emit_slot(emitter, match.addend));
        if (match.spare)
            EMIT(emitter, OP_sign_extend, result, result, match.spare);
    } else if (match_is_copy(instruction)) {
        EMIT(emitter, OP_move, result, operand_slot(emitter, instruction, 0), result);
    } else if (load != NO_OPCODE) {
        emit_addressed(emitter, LLVMIsAStoreInst(instruction) ? load + LOAD_TO_STORE : load,
                       emit_slot(emitter, ir_accessed_value(instruction)),
                       (Address){.base = ir_accessed_address(instruction)});
    } else if (match_is_address(&emitter->ir, instruction)) {
        Address address = {.base = instruction};
        ir_expand_address(&emitter->ir, &address);
        emit_addressed(emitter, OP_address, result, address);
    } else if (ir_outcome_count(instruction) && match_is_scalar(instruction)) {
        Word counts = emit_counts(emitter, instruction, 2);
        EMIT(emitter, OP_select, result, operand_slot(emitter, instruction, 0),
             operand_slot(emitter, instruction, 1), operand_slot(emitter, instruction, 2), counts);
    } else if (ir_moves_stack(instruction)) {
        emit_stack_move(emitter, instruction);
    } else if (LLVMIsACallInst(instruction)) {
        emit_call(emitter, instruction);
    } else if (!emit_resize(emitter, instruction) &&
               !emit_unsigned_to_float(emitter, instruction)) {
        emit_native(emitter, instruction, emitter->scratch);
    }
}
