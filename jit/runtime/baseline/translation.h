/* The state of translating one function's bytecode, shared by the files that do it.
 *
 * Each instruction is translated alone, and a slot has one place for the whole function. So the
 * code can be entered at any instruction, by a loop that is running or after a failed guard.
 *
 *     frame pointer ->  the frame record
 *                       the registers that the function must keep for its caller
 *                       where the result goes, if the function has no Signature
 *                       slots, up to the first local
 *                       locals, unless they are in the frame of another tier */
#pragma once

#include "jit/common/stencils.h"
#include "jit/runtime/baseline/record.h"
#include "jit/runtime/baseline/unwind_table.h"

typedef enum OperandKind { IN_REGISTER, IN_FRAME, CONSTANT } OperandKind;

typedef struct Operand {
    OperandKind kind;
    int64_t value; /* a Register, an offset from the frame pointer, or the constant */
} Operand;

/* What is known of a word of bytecode that starts an instruction. */
typedef struct Mark {
    uint32_t start;         /* of its code */
    uint32_t counted_start; /* the same for one edge that leads here, whose count stands in front */
    Word count;             /* one more than that edge's; 0 if there is none */
} Mark;

typedef enum LooseKind { LOOSE_EDGE, LOOSE_TABLE_EDGE, LOOSE_PROFILE, LOOSE_ATTENTION } LooseKind;

/* A jump whose target is written after the function's body. */
typedef struct LooseEnd {
    LooseKind kind;
    uint32_t jump;           /* or a table's entry */
    const Word *instruction; /* where an edge leads; else the one that the jump is part of */
    Word count;              /* an edge's, or NO_INDEX; for a profile, where to go back to */
} LooseEnd;

typedef struct Translation {
    Buffer out;
    Baseline *baseline;
    const FunctionInfo *info;
    const Word *code;
    Mark *marks;
    LooseEnd *loose_ends;
    uint32_t loose_count;
    bool is_reachable; /* from the instruction before */
    UnwindTable unwind;
    int32_t home_offset, slots_offset; /* from the frame pointer */
    uint32_t attention, epilogue;      /* where the code for each is; 0 until there is some */
} Translation;

static inline Operand in_register(Register number) {
    return (Operand){IN_REGISTER, number};
}

static inline Operand constant(int64_t value) {
    return (Operand){CONSTANT, value};
}

static inline Operand constant_address(const void *address) {
    return constant((intptr_t)address);
}

static inline bool is_same(Operand a, Operand b) {
    return a.kind == b.kind && a.value == b.value;
}

/* operands.c */

Operand pinned(unsigned pin);
Operand operand_of(const Translation *translation, Word slot);
/* The slot itself, even if its value is kept elsewhere. */
Operand operand_in_frame(const Translation *translation, Word slot);
/* May go through PIN_X. */
void move(Translation *translation, Operand to, Operand from);
/* Between the frame and the registers whose bits are set. */
void spill(Translation *translation, Word registers);
void reload(Translation *translation, Word registers);

/* patch.c. Those that return anything return the stencil's jump, if it has one. */

/* to = a OP b, for a family that takes `y` from anywhere. */
void patch_operation(Translation *translation, unsigned family, Operand to, Operand a, Operand b);
uint32_t patch_branch(Translation *translation, unsigned family, Operand a, Operand b);
/* to = OP(a, hole), or OP(value, a, hole), for a family that takes `y` from a register. */
void patch_from(Translation *translation, unsigned family, Operand to, Operand a, int64_t hole);
void patch_into(Translation *translation, unsigned family, Operand value, Operand a, int64_t hole);
/* For a family that has no `y`. `x` is ignored if it has none of that either. */
uint32_t patch_at(Translation *translation, unsigned family, Operand x, const void *address);

/* values.c: an instruction that computes, loads or stores. */
void values_translate(Translation *translation, const Word *instruction);
/* Returns the register that it leaves base + index * scale in. */
Operand values_index(Translation *translation, Operand base, Operand index, Word scale);

/* calls.c */

/* The ways in, up to the first instruction. */
void calls_enter(Translation *translation);
void calls_translate(Translation *translation, const Word *instruction);
void calls_return(Translation *translation, Word first_slot, Word slots);
/* Calls aotjit_profile_value. */
void calls_record(Translation *translation, Site *site, Operand value);
/* Calls baseline_attend, and goes on where that says. */
void calls_attend(Translation *translation, const Word *instruction);

/* control.c */

/* Translates the function, and fills in its Baseline. */
void control_translate(Translation *translation);

static inline void add_loose_end(Translation *translation, LooseEnd end) {
    translation->loose_ends[translation->loose_count++] = end;
}
