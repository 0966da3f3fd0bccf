/* The few instructions that the baseline tier encodes itself: those that move values, keep the
 * stack and call. All that computes is a stencil. x86_64.c and aarch64.c each define these. */
#pragma once

#include "jit/runtime/baseline/buffer.h"

#include <stdbool.h>

typedef uint8_t Register; /* by the CPU's own number */

typedef struct Cpu {
    Register frame, stack;
    Register callee; /* neither pinned nor an argument */
    Register arguments[8], results[2];
    unsigned argument_count;
    /* For unwind tables. */
    uint8_t dwarf_numbers[32], dwarf_return_address;
    uint8_t pushed_by_call; /* bytes */
} Cpu;

extern const Cpu CPU;

enum {
    FLOAT_ARGUMENT_COUNT = 8,
    STACK_ALIGNMENT = 16,
    FRAME_RECORD_BYTES = 16, /* the caller's frame pointer, and above it the return address */
};

void cpu_move(Buffer *out, Register to, Register from);
void cpu_set(Buffer *out, Register to, int64_t value);
void cpu_load(Buffer *out, Register to, Register base, int32_t offset);
void cpu_store(Buffer *out, Register from, Register base, int32_t offset);
/* Redoes the top `spare` bits. */
void cpu_extend(Buffer *out, Register value, unsigned spare, bool is_signed);
void cpu_move_to_float(Buffer *out, unsigned to, Register from);
void cpu_move_from_float(Buffer *out, Register to, unsigned from);

/* A jump, in a stencil too, is known by the offset of its last 4 bytes. */
uint32_t cpu_jump(Buffer *out);
void cpu_aim(const Buffer *out, uint32_t jump, uint32_t target);
void cpu_jump_to(Buffer *out, Register address);
/* Calls the address in CPU.callee, or the one that is kept at `entry`. */
void cpu_call(Buffer *out);
void cpu_call_through(Buffer *out, const void *entry);
/* Just before a call, for a callee that may take variable arguments. */
void cpu_count_floats(Buffer *out, unsigned count);

/* One instruction each, since the unwind table must describe the state after each. */
void cpu_push_frame_record(Buffer *out);
void cpu_pop_frame_record(Buffer *out); /* also frees the frame */
void cpu_return(Buffer *out);
void cpu_add_to_stack(Buffer *out, int32_t bytes);

/* Before a stencil that may use it. */
void cpu_prepare_hole(Buffer *out, int64_t value);
