/* The instructions that compute, load or store. */
#include "jit/runtime/baseline/translation.h"

#define OPERAND(position) operand_of(translation, instruction[position])

Operand values_index(Translation *translation, Operand base, Operand index, Word scale) {
    if (!scale || scale > 8 || scale & (scale - 1)) {
        patch_operation(translation, OP_mul_i64, pinned(PIN_Y), index, constant(scale));
        index = pinned(PIN_Y);
        scale = 1;
    }
    patch_into(translation, FAMILY_SCALE_1 + (unsigned)__builtin_ctz(scale), base, index, 0);
    return pinned(PIN_Y);
}

static Operand indexed_base(Translation *translation, const Word *instruction) {
    return values_index(translation, OPERAND(2), OPERAND(4), instruction[5]);
}

/* PIN_Y is taken, so a constant that is too large for a hole must come from its slot. */
static void with_third(Translation *translation, Opcode opcode, Operand to, Operand a, Word b_slot,
                       Operand third) {
    Operand b = operand_of(translation, b_slot);
    if (b.kind == CONSTANT && b.value != (int32_t)b.value) {
        move(translation, operand_in_frame(translation, b_slot), b);
        b = operand_in_frame(translation, b_slot);
    }
    move(translation, pinned(PIN_Y), third);
    patch_operation(translation, opcode, to, a, b);
}

static void extend(Translation *translation, const Word *instruction, Family family_of_8) {
    Word bits = 64 - instruction[3];
    unsigned family = bits == 8 || bits == 16 || bits == 32 ? family_of_8 + bits / 16
                                                            : instruction_opcode(instruction);
    patch_from(translation, family, OPERAND(1), OPERAND(2), instruction[3]);
}

/* Sets PIN_X to the first multiple of `alignment` from where it is. */
static void align_up(Translation *translation, Word alignment) {
    Operand x = pinned(PIN_X);
    patch_operation(translation, OP_add_i64, x, x, constant(alignment - 1));
    patch_operation(translation, OP_and, x, x, constant(-(int64_t)alignment));
}

/* The frame pointer's own alignment does for most. */
static void place_local(Translation *translation, const Word *instruction) {
    const FunctionInfo *info = translation->info;
    Word alignment = instruction[3];
    int64_t offset =
        translation->slots_offset - (int64_t)((info->frame_slots - instruction[2]) * sizeof(Slot));
    if (alignment <= STACK_ALIGNMENT) {
        patch_from(translation, OP_address, OPERAND(1), in_register(CPU.frame),
                   offset + (-offset & (alignment - 1)));
        return;
    }
    patch_from(translation, OP_address, pinned(PIN_X), in_register(CPU.frame), offset);
    align_up(translation, alignment);
    move(translation, OPERAND(1), pinned(PIN_X));
}

static void allocate(Translation *translation, const Word *instruction) {
    Operand x = pinned(PIN_X), stack = in_register(CPU.stack);
    Word alignment = instruction[3] > STACK_ALIGNMENT ? instruction[3] : STACK_ALIGNMENT;
    patch_operation(translation, OP_sub_i64, x, stack, OPERAND(2));
    patch_operation(translation, OP_and, stack, x, constant(-(int64_t)alignment));
    move(translation, OPERAND(1), x);
}

void values_translate(Translation *translation, const Word *instruction) {
    Opcode opcode = instruction_opcode(instruction);
    Operand stack = in_register(CPU.stack);
    if (opcode == OP_move) {
        move(translation, OPERAND(1), OPERAND(2));
        return;
    }
    switch (opcode) {
#define OP(name, ...)
#define VALUE_OP(name, ...) case OP_##name:
#include "jit/common/opcodes.def"
        patch_operation(translation, opcode, OPERAND(1), OPERAND(2), OPERAND(3));
        break;
#define OP(name, ...)
#define MULTIPLY_ADD_OP(name, ...) case OP_##name:
#include "jit/common/opcodes.def"
        with_third(translation, opcode, OPERAND(1), OPERAND(2), instruction[3], OPERAND(4));
        break;
#define OP(name, ...)
#define LOAD_OP(name, type) case OP_load_##name:
#include "jit/common/opcodes.def"
    case OP_address:
        patch_from(translation, opcode, OPERAND(1), OPERAND(2), (int32_t)instruction[3]);
        break;
#define OP(name, ...)
#define LOAD_OP(name, type) case OP_load_indexed_##name:
#include "jit/common/opcodes.def"
    case OP_address_indexed:
        patch_from(translation, opcode - PLAIN_TO_INDEXED, OPERAND(1),
                   indexed_base(translation, instruction), (int32_t)instruction[3]);
        break;
#define OP(name, ...)
#define STORE_OP(name, type) case OP_store_##name:
#include "jit/common/opcodes.def"
        patch_into(translation, opcode, OPERAND(1), OPERAND(2), (int32_t)instruction[3]);
        break;
#define OP(name, ...)
#define STORE_OP(name, type) case OP_store_indexed_##name:
#include "jit/common/opcodes.def"
        patch_into(translation, opcode - PLAIN_TO_INDEXED, OPERAND(1),
                   indexed_base(translation, instruction), (int32_t)instruction[3]);
        break;
    case OP_sign_extend:
        extend(translation, instruction, FAMILY_SIGN_EXTEND_8);
        break;
    case OP_zero_extend:
        extend(translation, instruction, FAMILY_ZERO_EXTEND_8);
        break;
    case OP_select:
        move(translation, pinned(PIN_Y), OPERAND(2));
        patch_at(translation, FAMILY_COUNT_CHOICE, pinned(PIN_X), &aotjit_counts[instruction[5]]);
        with_third(translation, opcode, OPERAND(1), OPERAND(3), instruction[4], pinned(PIN_Y));
        break;
    case OP_local:
        place_local(translation, instruction);
        break;
    case OP_alloca:
        allocate(translation, instruction);
        break;
    case OP_stack_save:
        move(translation, pinned(PIN_X), stack);
        move(translation, OPERAND(1), pinned(PIN_X));
        break;
    case OP_stack_restore:
        patch_operation(translation, opcode, stack, stack, OPERAND(1));
        break;
    default: /* OP_constants: they are patched in where they are used */
        break;
    }
}
