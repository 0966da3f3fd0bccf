/* What each opcode computes. The interpreter's handlers and the baseline tier's stencils are both
 * made of these functions, and add only where the operands are. */
#pragma once

#include "jit/common/image.h"

#define MAYBE_UNUSED __attribute__((unused))
#define RARELY(condition) __builtin_expect(condition, 0)
/* ThreadSanitizer is here to check the runtime; it cannot see how the program synchronises. */
#define UNWATCHED __attribute__((no_sanitize("thread")))

// NOLINTBEGIN(bugprone-macro-parentheses, bugprone-signed-char-misuse)
#define OP(name, ...)
#define RETURN_AS(field, expression)                                                               \
    Slot result = {0};                                                                             \
    result.field = (expression);                                                                   \
    return result
#define VALUE_OP(name, field, expression)                                                          \
    static inline Slot compute_##name(Slot a, MAYBE_UNUSED Slot b) {                               \
        RETURN_AS(field, expression);                                                              \
    }
#define MULTIPLY_ADD_OP(name, field, expression)                                                   \
    static inline Slot compute_##name(Slot a, Slot b, Slot c) {                                    \
        RETURN_AS(field, expression);                                                              \
    }
#define LOAD_OP(name, type)                                                                        \
    typedef type __attribute__((aligned(1), may_alias)) Any_##name;                                \
    UNWATCHED static inline Slot read_##name(const char *address) {                                \
        RETURN_AS(i64, *(const Any_##name *)address);                                              \
    }
#define STORE_OP(name, type)                                                                       \
    UNWATCHED static inline void write_##name(char *address, Slot value) {                         \
        *(Any_##name *)address = (type)value.i64;                                                  \
    }
#include "jit/common/opcodes.def"
// NOLINTEND(bugprone-macro-parentheses, bugprone-signed-char-misuse)

static inline Slot extend_sign(Slot a, Word spare) {
    return (Slot){.i64 = (int64_t)(a.u64 << spare) >> spare};
}

static inline Slot extend_zero(Slot a, Word spare) {
    return (Slot){.u64 = a.u64 << spare >> spare};
}

static inline char *add_scaled(char *base, Slot index, Word scale) {
    return base + index.u64 * scale;
}

static inline Slot choose(Slot test, Slot a, Slot b) {
    return (Slot){.u64 = test.u64 ? a.u64 : b.u64};
}

/* Without a branch, which the program may have been written to avoid. True is -1. */
static inline void count_choice(Slot test, Count counts[2]) {
    RELAXED_ADD(counts[0], -(uint32_t)test.u64);
    RELAXED_ADD(counts[1], (uint32_t)test.u64 + 1);
}

static inline bool reaches_limit(Counter *counter) {
    uint32_t count = RELAXED_LOAD(counter->count) + 1;
    RELAXED_STORE(counter->count, count);
    return RARELY((int32_t)(count - RELAXED_LOAD(counter->limit)) >= 0);
}

/* Most sites see one value. The runtime's aotjit_profile_value records any other. */
static inline bool is_usual(Site *site, int64_t value) {
    return RELAXED_LOAD(site->values[0]) == value;
}

static inline void count_usual(Site *site) {
    RELAXED_ADD(site->counts[0], 1);
}

void aotjit_profile_value(Site *site, int64_t value);
