/* Chooses the stencil that fits where the operands are, copies it and patches it. */
#include "jit/runtime/baseline/translation.h"

enum { NO_PIN = PIN_COUNT };

static unsigned pin_of(Operand operand) {
#define AFTER(index, name, number) [number] = (index) + 1,
    static const uint8_t successors[32] = {PINNED_REGISTERS(AFTER)};
    unsigned successor = operand.kind == IN_REGISTER ? successors[operand.value] : 0;
    return successor ? successor - 1 : NO_PIN;
}

static uint32_t copy(Translation *translation, unsigned family, unsigned x, unsigned y,
                     int64_t hole) {
    Buffer *out = &translation->out;
    size_t start = stencil_starts[STENCIL_NUMBER(family, x, y)];
    const Stencil *stencil = (const Stencil *)&stencil_bytes[start * STENCIL_ALIGNMENT];
    const uint8_t *code = (const uint8_t *)(stencil->patches + stencil->patch_count);
    uint32_t base = out->length, jump = 0;
    for (uint32_t i = 0; i < stencil->bytes; i += sizeof(BufferWord))
        buffer_set_word(out, base + i, *(const BufferWord *)(code + i));
    out->length += stencil->bytes;
    for (const Patch *patch = stencil->patches; (const uint8_t *)patch < code; patch++) {
        uint32_t offset = base + patch->offset, value = (uint32_t)(hole + patch->addend);
        if (patch->kind == PATCH_CONSTANT)
            buffer_set_word(out, offset, value);
        else if (patch->kind == PATCH_ADDRESS)
            buffer_set_word(out, offset, value - (uint32_t)(out->address + offset));
        else if (patch->kind == PATCH_NEXT)
            cpu_aim(out, offset, out->length);
        else
            jump = offset;
    }
    return jump;
}

static uint32_t copy_with_hole(Translation *translation, unsigned family, unsigned x, unsigned y,
                               int64_t hole) {
    cpu_prepare_hole(&translation->out, hole);
    return copy(translation, family, x, y, hole);
}

/* The operand's own register, if the family has stencils for it. */
static unsigned x_for(unsigned family, Operand operand) {
    unsigned pin = pin_of(operand);
    return pin < PIN_X && stencil_starts[STENCIL_NUMBER(family, pin, PIN_Y)] ? pin : PIN_X;
}

static unsigned y_in_register(Translation *translation, Operand operand) {
    if (pin_of(operand) < PIN_X)
        return pin_of(operand);
    move(translation, pinned(PIN_Y), operand);
    return PIN_Y;
}

/* Moves `a` to `x`, and applies the family to that and `b`. */
static uint32_t apply(Translation *translation, unsigned family, unsigned x, Operand a, Operand b) {
    if (b.kind == IN_REGISTER || b.value != (int32_t)b.value) {
        unsigned y = y_in_register(translation, b);
        move(translation, pinned(x), a);
        return copy(translation, family, x, y, 0);
    }
    move(translation, pinned(x), a);
    return copy_with_hole(translation, family, x, b.kind == CONSTANT ? Y_CONSTANT : Y_IN_SLOT,
                          b.value);
}

/* Not the sums of floats, whose order decides which of two NaNs is the result. */
static bool commutes(unsigned family) {
    return family == OP_add_i32 || family == OP_add_i64 || family == OP_mul_i32 ||
           family == OP_mul_i64 || family == OP_and || family == OP_or || family == OP_xor;
}

void patch_operation(Translation *translation, unsigned family, Operand to, Operand a, Operand b) {
    if (commutes(family) && (is_same(to, b) || a.kind == CONSTANT)) {
        Operand first = b;
        b = a;
        a = first;
    }
    unsigned x = is_same(to, b) && !is_same(to, a) ? PIN_X : x_for(family, to);
    apply(translation, family, x, a, b);
    move(translation, to, pinned(x));
}

uint32_t patch_branch(Translation *translation, unsigned family, Operand a, Operand b) {
    return apply(translation, family, x_for(family, a), a, b);
}

void patch_from(Translation *translation, unsigned family, Operand to, Operand a, int64_t hole) {
    unsigned x = x_for(family, to);
    copy_with_hole(translation, family, x, y_in_register(translation, a), hole);
    move(translation, to, pinned(x));
}

void patch_into(Translation *translation, unsigned family, Operand value, Operand a, int64_t hole) {
    unsigned y = y_in_register(translation, a), x = x_for(family, value);
    move(translation, pinned(x), value);
    copy_with_hole(translation, family, x, y, hole);
}

uint32_t patch_at(Translation *translation, unsigned family, Operand x, const void *address) {
    unsigned pin = x_for(family, x);
    move(translation, pinned(pin), x);
    return copy_with_hole(translation, family, pin, PIN_Y, (intptr_t)address);
}
