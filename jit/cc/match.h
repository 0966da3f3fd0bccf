/* Which bytecode instruction, if any, does the work of an LLVM instruction. */
#pragma once

#include "jit/common/bytecode.h"
#include "jit/ir/ir.h"

#define NO_OPCODE OPCODE_COUNT

/* dst = first OP second, plus any addend; then, if `spare` is not 0, the top `spare` bits of dst
 * are redone. */
typedef struct Match {
    Opcode opcode;
    LLVMValueRef first, second;
    Word spare;
    LLVMValueRef product, addend; /* NULL unless it is a sum that does its own multiplication */
} Match;

/* An integer of up to 64 bits, a pointer, a float or a double. */
bool match_is_scalar(LLVMValueRef value);
/* Whether the slot of the operand already holds the result. */
bool match_is_copy(LLVMValueRef instruction);
/* For arithmetic, a comparison, or a conversion that involves floating point. */
Match match_operation(LLVMValueRef instruction);
/* For a load or a store, the plain load of that width. */
Opcode match_access(LLVMValueRef instruction);
bool match_is_address(const Ir *ir, LLVMValueRef instruction);

/* A function that calls leaves has this many slots for them, after its scratch slot. */
enum { LEAF_SLOTS = 10 };
/* Whether a function that the program defines is so tiny that its body stands in for a call. */
bool match_is_leaf(LLVMValueRef function);
