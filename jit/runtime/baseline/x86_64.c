/* Other CPUs than AArch64 get this too, but have no stencils and so never use it. */
#include "jit/runtime/baseline/cpu.h"

#ifndef __aarch64__

enum { RAX, RCX, RDX, RBX, RSP, RBP, RSI, RDI, R8, R9, R10, R11 };
enum { REX_W = 0x48, ESCAPE = 0x0f, STORE = 0x89, LOAD = 0x8b, DIRECT = 0xc0 };

const Cpu CPU = {.frame = RBP,
                 .stack = RSP,
                 .callee = R11,
                 .arguments = {RDI, RSI, RDX, RCX, R8, R9},
                 .results = {RAX, RDX},
                 .argument_count = 6,
                 .dwarf_numbers = {0, 2, 1, 3, 7, 6, 4, 5, 8, 9, 10, 11, 12, 13, 14, 15},
                 .dwarf_return_address = 16,
                 .pushed_by_call = 8};

/* An opcode above 0xff has its first byte there. `mode` is the top of the ModRM byte. */
static void put(Buffer *out, unsigned opcode, unsigned mode, unsigned field, Register operand) {
    buffer_put(out, REX_W | field >> 3 << 2 | operand >> 3);
    if (opcode > UINT8_MAX)
        buffer_put(out, opcode >> 8);
    buffer_put(out, opcode);
    buffer_put(out, mode | (field & 7) << 3 | (operand & 7));
}

static void put_access(Buffer *out, unsigned opcode, Register value, Register base,
                       int32_t offset) {
    bool is_near = offset == (int8_t)offset;
    put(out, opcode, is_near ? 0x40 : 0x80, value, base);
    if ((base & 7) == RSP)
        buffer_put(out, 0x24); /* no index */
    (is_near ? buffer_put : buffer_put_word)(out, (uint32_t)offset);
}

void cpu_move(Buffer *out, Register to, Register from) {
    put(out, LOAD, DIRECT, to, from);
}

void cpu_set(Buffer *out, Register to, int64_t value) {
    bool is_short = value == (uint32_t)value;
    if (!is_short && value == (int32_t)value) {
        put(out, 0xc7, DIRECT, 0, to);
        buffer_put_word(out, (uint32_t)value);
        return;
    }
    if (!is_short || to >= R8)
        buffer_put(out, (is_short ? 0x40U : REX_W) | to >> 3);
    buffer_put(out, 0xb8 | (to & 7));
    buffer_put_word(out, (uint32_t)value);
    if (!is_short)
        buffer_put_word(out, (uint32_t)(value >> 32));
}

void cpu_load(Buffer *out, Register to, Register base, int32_t offset) {
    put_access(out, LOAD, to, base, offset);
}

void cpu_store(Buffer *out, Register from, Register base, int32_t offset) {
    put_access(out, STORE, from, base, offset);
}

void cpu_extend(Buffer *out, Register value, unsigned spare, bool is_signed) {
    enum { MOVSXD = 0x63, SHIFT = 0xc1, SHL = 4, SHR = 5, SAR = 7 };
    if (spare == 32 && is_signed) {
        put(out, MOVSXD, DIRECT, value, value);
        return;
    }
    put(out, SHIFT, DIRECT, SHL, value);
    buffer_put(out, spare);
    put(out, SHIFT, DIRECT, is_signed ? SAR : SHR, value);
    buffer_put(out, spare);
}

void cpu_move_to_float(Buffer *out, unsigned to, Register from) {
    buffer_put(out, 0x66);
    put(out, ESCAPE << 8 | 0x6e, DIRECT, to, from);
}

void cpu_move_from_float(Buffer *out, Register to, unsigned from) {
    buffer_put(out, 0x66);
    put(out, ESCAPE << 8 | 0x7e, DIRECT, from, to);
}

uint32_t cpu_jump(Buffer *out) {
    buffer_put(out, 0xe9);
    buffer_put_word(out, 0);
    return out->length - 4;
}

void cpu_aim(const Buffer *out, uint32_t jump, uint32_t target) {
    buffer_set_word(out, jump, target - (jump + 4));
}

enum { INDIRECT = 0xff, CALL = 2, JUMP = 4 };

void cpu_jump_to(Buffer *out, Register address) {
    put(out, INDIRECT, DIRECT, JUMP, address);
}

void cpu_call(Buffer *out) {
    put(out, INDIRECT, DIRECT, CALL, CPU.callee);
}

void cpu_call_through(Buffer *out, const void *entry) {
    buffer_put(out, INDIRECT);
    buffer_put(out, CALL << 3 | RBP); /* from the next instruction */
    buffer_put_word(out, (uint32_t)((uintptr_t)entry - (out->address + out->length + 4)));
}

void cpu_count_floats(Buffer *out, unsigned count) {
    cpu_set(out, RAX, count);
}

void cpu_push_frame_record(Buffer *out) {
    buffer_put(out, 0x50 | RBP);
}

void cpu_pop_frame_record(Buffer *out) {
    buffer_put(out, 0xc9); /* leave */
}

void cpu_return(Buffer *out) {
    buffer_put(out, 0xc3);
}

void cpu_add_to_stack(Buffer *out, int32_t bytes) {
    put_access(out, 0x8d, RSP, RSP, bytes); /* lea */
}

/* Here a hole is in the stencil's own instructions. */
void cpu_prepare_hole(Buffer *out, int64_t value) {
    (void)out, (void)value;
}

#endif
