/* The state of lowering one function to bytecode, shared by the files that do it. */
#pragma once

#include "jit/cc/match.h"
#include "jit/cc/program.h"

/* An operand that will hold the distance from its instruction to a block. */
typedef struct Jump {
    Word instruction;
    Word operand;
    const Block *from; /* NULL if the edge has had its own code already */
    const Block *to;
} Jump;

/* A call whose callee's body has been emitted in its place. */
typedef struct LeafCall {
    LLVMValueRef call;
    Word kept_registers;
    Word end; /* in code */
} LeafCall;

typedef struct Emitter {
    Program *program;
    Ir ir; /* the program's, with an arena that lasts for this function */
    Word function;
    Body body;
    Place *places;
    IndexList code;
    IndexList starts; /* of the instructions in `code` */
    IndexList calls;
    LIST(Jump) jumps;
    LIST(LeafCall) leaf_calls;
    Word scratch;        /* a slot for use within one instruction's expansion */
    Word first_constant; /* constants follow the values, and are added as they are met */
    Word constant_slots;
    ValueList constants;
    IndexMap constant_offsets;
    const Word *live_registers; /* after each node */
    Word kept_registers;        /* those that a helper must not cost, at this instruction */
    Word stack_state;           /* NO_INDEX until the function needs one */
} Emitter;

/* EMIT starts an instruction, and EMIT_MORE adds operands to it. */
#define EMIT(emitter, ...)                                                                         \
    (LIST_PUSH((emitter)->ir.arena, (emitter)->starts, (emitter)->code.count),                     \
     EMIT_MORE(emitter, __VA_ARGS__))
#define EMIT_MORE(emitter, ...)                                                                    \
    emit_words(emitter, (const Word[]){__VA_ARGS__},                                               \
               sizeof((const Word[]){__VA_ARGS__}) / sizeof(Word))

/* emit.c */

void emit_words(Emitter *emitter, const Word *words, size_t count);
Place *emit_place(const Emitter *emitter, LLVMValueRef value);
bool emit_is_folded(const Emitter *emitter, LLVMValueRef value);
/* The slot that holds `value`, which may be a constant or a folded copy. */
Word emit_slot(Emitter *emitter, LLVMValueRef value);
/* Gives `instruction` its counts, and returns the first. */
Word emit_counts(const Emitter *emitter, LLVMValueRef instruction, Word length);
/* Adds a Call, with the slots of `operands`. */
void emit_call_operands(Emitter *emitter, Signature signature, Word result, ValueList operands);
/* An OP_call, for a call that has its count. */
void emit_own_call(Emitter *emitter, LLVMValueRef call);
/* Anything but a phi or a terminator. */
void emit_instruction(Emitter *emitter, LLVMValueRef instruction);

/* emit_leaf.c */

/* The callee must have been lowered. */
void emit_leaf(Emitter *emitter, LLVMValueRef call, Word callee);
/* After the function's last instruction: the calls that `reload` makes in place of those bodies. */
void emit_leaf_calls(Emitter *emitter);

/* emit_control.c */
void emit_terminator(Emitter *emitter, const Block *block);
/* Once every block has been emitted. `block_starts` is by order. */
void emit_jump_targets(Emitter *emitter, const Word *block_starts);
