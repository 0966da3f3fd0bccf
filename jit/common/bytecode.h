/* What the writer and the readers of bytecode agree on. opcodes.def lists the instructions. */
#pragma once

#include "jit/common/image.h"

#include <stddef.h>

typedef enum Opcode {
#define OP(name, ...) OP_##name,
#include "jit/common/opcodes.def"
    OPCODE_COUNT
} Opcode;

enum {
#define OP(name, words, ...) WORDS_OF_##name = (words),
#include "jit/common/opcodes.def"
};

/* Dispatch is most of the interpreter's time, so two common instructions in a row share one. Only
 * the first one's opcode changes, and the second can still be jumped to. */
/* clang-format off */
#define STEPS_THAT_START_PAIRS(X) \
    X(move) X(add_i32) X(add_i64) X(mul_i32) X(mul_add_i32) X(mul_add_i64) X(and) X(xor) \
    X(lshr_i32) X(add_f64) X(mul_f64) X(mul_add_f64) X(sign_extend) X(zero_extend) X(load_i32) \
    X(load_i64) X(load_indexed_u8) X(load_indexed_i32) X(load_indexed_i64) X(store_indexed_i32) \
    X(store_indexed_i64) X(count_call) X(profile_value)
#define FIRSTS_OF_PAIRS(X) STEPS_THAT_START_PAIRS(X) X(loop)
#define SECONDS_OF_PAIRS(X, first) \
    X(first, move) X(first, add_i32) X(first, add_i64) X(first, mul_add_i32) X(first, mul_add_i64) \
    X(first, xor) X(first, mul_add_f64) X(first, sign_extend) X(first, zero_extend) \
    X(first, load_i32) X(first, load_i64) X(first, load_indexed_i32) X(first, load_indexed_i64) \
    X(first, branch_eq) X(first, branch_ne) X(first, branch_slt) X(first, branch_sle) \
    X(first, branch_ult) X(first, profile_value) X(first, loop) X(first, count_call) \
    X(first, return)
/* clang-format on */

typedef enum PairOpcode {
    BEFORE_PAIRS = OPCODE_COUNT - 1,
#define PAIR(first, second) OP_##first##_then_##second,
#define PAIRS_OF(first) SECONDS_OF_PAIRS(PAIR, first)
    FIRSTS_OF_PAIRS(PAIRS_OF)
#undef PAIR
        OPCODE_AND_PAIR_COUNT
} PairOpcode;

/* Opcodes of one family stand at fixed distances from the first. */
enum {
    IS_TO_BRANCH = OP_branch_eq - OP_is_eq,
    LOAD_TO_STORE = OP_store_i8 - OP_load_i8,
    SIGNED_TO_UNSIGNED = OP_load_u8 - OP_load_i8,
    PLAIN_TO_INDEXED = OP_load_indexed_i8 - OP_load_i8,
};

/* How OP_call and OP_native end. */
typedef struct Call {
    Word live_registers; /* a bit for each of the baseline tier's that is needed afterwards */
    Signature signature; /* none unless it is a call of a function */
    Word length;
    Word result;
    Word arguments[]; /* OP_call has room for MOST_CALL_ARGUMENTS */
} Call;

/* The operands of OP_call; OP_count_call has the first three. */
enum {
    CALL_CALLEE = 1,
    CALL_CALLER,
    CALL_COUNT,
    CALL_CODE,
    CALL_FRAME_SLOTS,
    CALL_HELPER,
    CALL_CALL,
    CALL_LENGTH = CALL_CALL + offsetof(Call, length) / sizeof(Word),
    CALL_RESULT,
    CALL_ARGUMENTS,
    MOST_CALL_ARGUMENTS = WORDS_OF_call - CALL_ARGUMENTS,
};

/* The operands of OP_native. */
enum {
    NATIVE_HELPER = 1,
    NATIVE_CALLEE,
    NATIVE_CALL,
    NATIVE_LENGTH = NATIVE_CALL + offsetof(Call, length) / sizeof(Word),
    NATIVE_RESULT,
};

/* Stands in the table of constants for one that a helper in the prologue computes. */
#define COMPUTED_CONSTANT INT64_C(0x7ff7c0de5107c0de)

/* In slots. A call copies this many arguments without asking how many there are. */
enum { SMALLEST_FRAME = 2 };

typedef struct SwitchCase {
    Word low_half;
    Word high_half;
    Word target;
    Word count;
} SwitchCase;

static inline int64_t switch_case_value(const SwitchCase *entry) {
    return (int64_t)((uint64_t)entry->high_half << 32 | entry->low_half);
}

/* The instruction's own opcode, also if it starts a pair. */
static inline Opcode instruction_opcode(const Word *instruction) {
    static const uint8_t firsts[OPCODE_AND_PAIR_COUNT] = {
#define PAIR(first, second) [OP_##first##_then_##second] = OP_##first,
        FIRSTS_OF_PAIRS(PAIRS_OF)
#undef PAIR
    };
    return (Opcode)(*instruction < OPCODE_COUNT ? *instruction : firsts[*instruction]);
}

static inline Word instruction_words(const Word *instruction) {
    static const uint8_t fixed_words[] = {
#define OP(name, words, ...) words,
#include "jit/common/opcodes.def"
    };
    Opcode opcode = instruction_opcode(instruction);
    Word more = opcode == OP_native   ? instruction[NATIVE_LENGTH]
                : opcode == OP_switch ? instruction[2] * (Word)(sizeof(SwitchCase) / sizeof(Word))
                                      : 0;
    return fixed_words[opcode] + more;
}

/* The `state` of a function with run-time allocas: slots that start as zero. */
typedef struct StackState {
    uint64_t depth;        /* allocas now in force */
    uint64_t wanted_depth; /* while a stack_restore unwinds them */
    const Word *resume;    /* where that stack_restore goes on; NULL when none is under way */
} StackState;
