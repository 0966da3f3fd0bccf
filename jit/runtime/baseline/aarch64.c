#include "jit/runtime/baseline/cpu.h"

#ifdef __aarch64__

enum { HOLE = 16, CALLEE = 17, FRAME = 29, STACK = 31 };

const Cpu CPU = {.frame = FRAME,
                 .stack = STACK,
                 .callee = CALLEE,
                 .arguments = {0, 1, 2, 3, 4, 5, 6, 7},
                 .results = {0, 1},
                 .argument_count = 8,
                 .dwarf_numbers = {[19] = 19, 20, 21, 22, 23, [FRAME] = FRAME, [STACK] = STACK},
                 .dwarf_return_address = 30};

static void put(Buffer *out, uint32_t instruction, unsigned first, unsigned second) {
    buffer_put_word(out, instruction | second << 5 | first);
}

void cpu_move(Buffer *out, Register to, Register from) {
    if (to == STACK || from == STACK)
        put(out, 0x91000000, to, from); /* add to, from, 0 */
    else
        put(out, 0xaa0003e0 | (uint32_t)from << 16, to, 0); /* orr to, xzr, from */
}

void cpu_set(Buffer *out, Register to, int64_t value) {
    const uint32_t movn = 0x92800000, movz = 0xd2800000, movk = 0xf2800000;
    uint16_t fill = value < 0 ? UINT16_MAX : 0;
    put(out, value < 0 ? movn : movz, to, (uint16_t)value ^ fill);
    for (uint32_t part = 1; part < 4; part++)
        if ((uint16_t)(value >> 16 * part) != fill)
            put(out, movk | part << 21, to, (uint16_t)(value >> 16 * part));
}

/* `unscaled` is ldur or stur. */
static void put_access(Buffer *out, uint32_t unscaled, Register value, Register base,
                       int32_t offset) {
    if (offset >= -256 && offset < 256) {
        put(out, unscaled | ((uint32_t)offset & 0x1ff) << 12, value, base);
        return;
    }
    cpu_set(out, HOLE, offset);
    put(out, unscaled | 0x206800 | HOLE << 16, value, base); /* [base, x16] */
}

void cpu_load(Buffer *out, Register to, Register base, int32_t offset) {
    put_access(out, 0xf8400000, to, base, offset);
}

void cpu_store(Buffer *out, Register from, Register base, int32_t offset) {
    put_access(out, 0xf8000000, from, base, offset);
}

void cpu_extend(Buffer *out, Register value, unsigned spare, bool is_signed) {
    put(out, (is_signed ? 0x93400000 : 0xd3400000) | (63 - spare) << 10, value, value); /* ?bfm */
}

void cpu_move_to_float(Buffer *out, unsigned to, Register from) {
    put(out, 0x9e670000, to, from); /* fmov */
}

void cpu_move_from_float(Buffer *out, Register to, unsigned from) {
    put(out, 0x9e660000, to, from);
}

uint32_t cpu_jump(Buffer *out) {
    buffer_put_word(out, 0);
    return out->length - 4;
}

void cpu_aim(const Buffer *out, uint32_t jump, uint32_t target) {
    buffer_set_word(out, jump, 0x14000000 | ((target - jump) >> 2 & 0x3ffffff)); /* b */
}

void cpu_jump_to(Buffer *out, Register address) {
    put(out, 0xd61f0000, 0, address); /* br */
}

void cpu_call(Buffer *out) {
    put(out, 0xd63f0000, 0, CALLEE); /* blr */
}

void cpu_call_through(Buffer *out, const void *entry) {
    cpu_set(out, CALLEE, (intptr_t)entry);
    put(out, 0xc8dffc00, CALLEE, CALLEE); /* ldar */
    cpu_call(out);
}

/* Here variable arguments are passed as others are. */
void cpu_count_floats(Buffer *out, unsigned count) {
    (void)out, (void)count;
}

void cpu_push_frame_record(Buffer *out) {
    buffer_put_word(out, 0xa9bf7bfd); /* stp x29, x30, [sp, -16]! */
}

/* The first of the two leaves the frame's description as it was. */
void cpu_pop_frame_record(Buffer *out) {
    cpu_move(out, STACK, FRAME);
    buffer_put_word(out, 0xa8c17bfd); /* ldp x29, x30, [sp], 16 */
}

void cpu_return(Buffer *out) {
    buffer_put_word(out, 0xd65f03c0);
}

void cpu_add_to_stack(Buffer *out, int32_t bytes) {
    cpu_set(out, HOLE, bytes);
    put(out, 0x8b206000 | HOLE << 16, STACK, STACK); /* add sp, sp, x16 */
}

void cpu_prepare_hole(Buffer *out, int64_t value) {
    cpu_set(out, HOLE, value);
}

#endif
