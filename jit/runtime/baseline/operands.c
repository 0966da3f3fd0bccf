/* Where values are, and moves between those places. */
#include "jit/runtime/baseline/translation.h"

Operand pinned(unsigned pin) {
#define NUMBER(index, name, number) number,
    static const Register numbers[] = {PINNED_REGISTERS(NUMBER)};
    return in_register(numbers[pin]);
}

Operand operand_in_frame(const Translation *translation, Word slot) {
    return (Operand){IN_FRAME, translation->slots_offset + (int64_t)(slot * sizeof(Slot))};
}

Operand operand_of(const Translation *translation, Word slot) {
    const FunctionInfo *info = translation->info;
    if (slot >= info->first_constant) {
        int64_t value = aotjit_constants[info->constants + slot - info->first_constant].i64;
        return value == COMPUTED_CONSTANT ? operand_in_frame(translation, slot) : constant(value);
    }
    for (unsigned pin = 0; pin < REGISTER_COUNT; pin++)
        if (info->registers[pin] == slot)
            return pinned(pin);
    return operand_in_frame(translation, slot);
}

void move(Translation *translation, Operand to, Operand from) {
    Buffer *out = &translation->out;
    if (is_same(to, from))
        return;
    if (to.kind == IN_FRAME && from.kind != IN_REGISTER) {
        move(translation, pinned(PIN_X), from);
        from = pinned(PIN_X);
    }
    if (to.kind == IN_FRAME)
        cpu_store(out, (Register)from.value, CPU.frame, (int32_t)to.value);
    else if (from.kind == IN_FRAME)
        cpu_load(out, (Register)to.value, CPU.frame, (int32_t)from.value);
    else if (from.kind == CONSTANT)
        cpu_set(out, (Register)to.value, from.value);
    else
        cpu_move(out, (Register)to.value, (Register)from.value);
}

void spill(Translation *translation, Word registers) {
    const Word *slots = translation->info->registers;
    for (unsigned pin = 0; pin < REGISTER_COUNT; pin++)
        if (registers >> pin & 1 && slots[pin] != NO_INDEX)
            move(translation, operand_in_frame(translation, slots[pin]), pinned(pin));
}

void reload(Translation *translation, Word registers) {
    const Word *slots = translation->info->registers;
    for (unsigned pin = 0; pin < REGISTER_COUNT; pin++)
        if (registers >> pin & 1 && slots[pin] != NO_INDEX)
            move(translation, pinned(pin), operand_in_frame(translation, slots[pin]));
}
