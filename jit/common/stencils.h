/* Stencils: the pieces of machine code that the baseline tier copies and patches. clang makes them
 * from meaning.h when the VM is built, one for each place that an operation's operands can be in.
 *
 * An operation is `x = x OP y`. `x` is one of the pinned registers; `y` is too, or is a slot of the
 * frame or a constant. */
#pragma once

#include "jit/common/bytecode.h"

/* First those that stand for slots, in the order of FunctionInfo's, and then two for the
 * translation's own use. Each has its name and its number. */
/* clang-format off */
#ifdef __aarch64__
#define PINNED_REGISTERS(PIN) \
    PIN(0, x9, 9) PIN(1, x10, 10) PIN(2, x11, 11) PIN(3, x12, 12) PIN(4, x13, 13) \
    PIN(5, x19, 19) PIN(6, x20, 20) PIN(7, x21, 21) PIN(8, x22, 22) PIN(9, x23, 23) \
    PIN(10, x14, 14) PIN(11, x15, 15)
#else
#define PINNED_REGISTERS(PIN) \
    PIN(0, rsi, 6) PIN(1, rdi, 7) PIN(2, r8, 8) PIN(3, r9, 9) PIN(4, r10, 10) \
    PIN(5, rbx, 3) PIN(6, r12, 12) PIN(7, r13, 13) PIN(8, r14, 14) PIN(9, r15, 15) \
    PIN(10, rax, 0) PIN(11, rdx, 2)
#endif
/* clang-format on */

enum {
    PIN_X = REGISTER_COUNT, /* takes an `x` that is in no register */
    PIN_Y,                  /* takes a `y` that fits no stencil, or a third operand */
    PIN_COUNT,
    Y_IN_SLOT = PIN_COUNT,
    Y_CONSTANT,
    Y_CHOICES,
    X_CHOICES = PIN_Y,
};

/* A family of stencils is numbered as its opcode is, or is one of these. The `hole` is a number
 * that is patched in. */
typedef enum Family {
    FAMILY_SIGN_EXTEND_8 = OPCODE_COUNT, /* x = y, extended */
    FAMILY_SIGN_EXTEND_16,
    FAMILY_SIGN_EXTEND_32,
    FAMILY_ZERO_EXTEND_8,
    FAMILY_ZERO_EXTEND_16,
    FAMILY_ZERO_EXTEND_32,
    FAMILY_SCALE_1, /* PIN_Y = x + y * scale */
    FAMILY_SCALE_2,
    FAMILY_SCALE_4,
    FAMILY_SCALE_8,
    FAMILY_COUNT_ONE,    /* add 1 to the Count at the hole */
    FAMILY_COUNT_CHOICE, /* the same for one of two, as PIN_Y is true or false */
    FAMILY_COUNT_CALL,   /* count in the Counter at the hole; jump if it reaches its limit */
    FAMILY_COUNT_EDGE,   /* the same, but jump unless it does */
    FAMILY_COUNT_DOWN,   /* jump if the Count at the hole is 0; else take 1 from it */
    FAMILY_JUMP_IF_LOW,  /* jump if x is below the address that is kept at the hole */
    FAMILY_TOTAL,
} Family;

#define STENCIL_NUMBER(family, x, y) (((family) * X_CHOICES + (x)) * Y_CHOICES + (y))
enum { STENCIL_NUMBERS = STENCIL_NUMBER(FAMILY_TOTAL, 0, 0) };

typedef enum PatchKind {
    PATCH_CONSTANT, /* 32 bits */
    PATCH_ADDRESS,  /* 32 bits, from the patch itself */
    PATCH_TARGET,   /* a jump to where a branch goes; there is at most one */
    PATCH_NEXT,     /* a jump to the stencil's end */
} PatchKind;

typedef struct Patch {
    uint8_t kind, offset;
    int8_t addend;
} Patch;

/* The code follows the patches. */
typedef struct Stencil {
    uint8_t bytes, patch_count;
    Patch patches[];
} Stencil;

/* A stencil starts at this many times its entry in `stencil_starts`, or is missing if that is 0. */
enum { STENCIL_ALIGNMENT = 4 };
extern const uint16_t stencil_starts[STENCIL_NUMBERS];
extern const uint8_t stencil_bytes[];
