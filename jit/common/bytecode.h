/* What the writer and the interpreter of bytecode agree on. opcodes.def lists the instructions. */
#pragma once

#include "jit/common/image.h"

typedef enum Opcode {
#define OP(name, operands, meaning) OP_##name,
#include "jit/common/opcodes.def"
    OPCODE_COUNT
} Opcode;

/* Opcodes of one family stand at fixed distances from the first. */
enum {
    IS_TO_BRANCH = OP_branch_eq - OP_is_eq,
    LOAD_TO_STORE = OP_store_i8 - OP_load_i8,
    PLAIN_TO_INDEXED = OP_load_indexed_i8 - OP_load_i8,
};

/* The operands of OP_call. */
enum {
    CALL_CALLEE = 1,
    CALL_CALLER,
    CALL_COUNT,
    CALL_CODE,
    CALL_FRAME_SLOTS,
    CALL_HELPER,
    CALL_LENGTH,
    CALL_RESULT,
    CALL_ARGUMENTS,
};

typedef struct SwitchCase {
    Word low_half;
    Word high_half;
    Word target;
    Word count;
} SwitchCase;

static inline int64_t switch_case_value(const SwitchCase *entry) {
    return (int64_t)((uint64_t)entry->high_half << 32 | entry->low_half);
}

/* The `state` of a function with run-time allocas: slots that start as zero. */
typedef struct StackState {
    uint64_t depth;        /* allocas now in force */
    uint64_t wanted_depth; /* while a stack_restore unwinds them */
    const Word *resume;    /* where that stack_restore goes on; NULL when none is under way */
} StackState;
