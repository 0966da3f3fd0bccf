/* Each opcode is a function that ends by jumping to the next one's, with the instruction and the
 * frame in registers. Rare work is in functions of its own, so that the common path saves none. */
#include "jit/runtime/interpreter.h"

#include "jit/common/bytecode.h"
#include "jit/runtime/policy.h"

#if __has_attribute(musttail)
#define TAIL_CALL __attribute__((musttail)) return
#else
#define TAIL_CALL return /* only linted: the runtime is built by clang */
#endif

#define RARELY(condition) __builtin_expect(condition, 0)
#define HANDLER(name) static __attribute__((noinline)) void op_##name(const Word *pc, Slot *frame)
#define GO_TO(target)                                                                              \
    do {                                                                                           \
        const Word *next = (target);                                                               \
        TAIL_CALL handlers[*next](next, frame);                                                    \
    } while (0)
#define NEXT(words) GO_TO(pc + (words))
#define JUMP(distance) GO_TO(pc + (int32_t)(distance))
#define SLOT(operand) frame[pc[operand]]
#define COUNT(index) RELAXED_ADD(aotjit_counts[index], 1)

typedef void (*Handler)(const Word *pc, Slot *frame);

#define OP(name, operands, meaning) HANDLER(name);
#include "jit/common/opcodes.def"

static const Handler handlers[OPCODE_COUNT] = {
#define OP(name, operands, meaning) op_##name,
#include "jit/common/opcodes.def"
};

/* Who is making the call that is about to arrive through a stub; as in CallState. */
static _Thread_local Word next_caller;

static inline void run(const Word *pc, Slot *frame) {
    handlers[*pc](pc, frame);
}

static inline char *plain_address(const Word *pc, const Slot *frame) {
    return SLOT(2).pointer + (int32_t)pc[3];
}

static inline char *indexed_address(const Word *pc, const Slot *frame) {
    return plain_address(pc, frame) + SLOT(4).u64 * pc[5];
}

static inline char *align(char *address, Word alignment) {
    return address + (-(uintptr_t)address & (alignment - 1));
}

static inline bool reaches_limit(Counter *counter) {
    uint32_t count = RELAXED_LOAD(counter->count) + 1;
    RELAXED_STORE(counter->count, count);
    return RARELY((int32_t)(count - RELAXED_LOAD(counter->limit)) >= 0);
}

static inline void record(Site *site, int64_t value) {
    for (int i = 0; i < SITE_VALUES; i++) {
        if (RARELY(RELAXED_LOAD(site->values[i]) != value)) {
            if (RELAXED_LOAD(site->counts[i]))
                continue;
            RELAXED_STORE(site->values[i], value);
        }
        RELAXED_ADD(site->counts[i], 1);
        return;
    }
    RELAXED_ADD(site->others, 1);
}

/* The families. */

#define BRANCH(test, targets)                                                                      \
    if (test) {                                                                                    \
        COUNT(pc[(targets) + 2]);                                                                  \
        JUMP(pc[targets]);                                                                         \
    }                                                                                              \
    COUNT(pc[(targets) + 2] + 1);                                                                  \
    JUMP(pc[(targets) + 1])

#define OP(name, operands, meaning)
#define VALUE_OP(name, field, expression)                                                          \
    HANDLER(name) {                                                                                \
        __attribute__((unused)) const Slot a = SLOT(2), b = SLOT(3);                               \
        Slot result = {0};                                                                         \
        result.field = (expression);                                                               \
        SLOT(1) = result;                                                                          \
        NEXT(4);                                                                                   \
    }
#define COMPARE_OP(name, test)                                                                     \
    VALUE_OP(is_##name, i64, -(int64_t)(test))                                                     \
    HANDLER(branch_##name) {                                                                       \
        const Slot a = SLOT(1), b = SLOT(2);                                                       \
        BRANCH(test, 3);                                                                           \
    }
/* ThreadSanitizer is here to check the runtime; it cannot see how the program synchronises. */
// NOLINTBEGIN(bugprone-macro-parentheses, bugprone-signed-char-misuse)
#define MEMORY_OP(name, type)                                                                      \
    typedef type __attribute__((aligned(1), may_alias)) Any_##name;                                \
    __attribute__((no_sanitize("thread"))) HANDLER(load_##name) {                                  \
        SLOT(1).i64 = *(Any_##name *)plain_address(pc, frame);                                     \
        NEXT(4);                                                                                   \
    }                                                                                              \
    __attribute__((no_sanitize("thread"))) HANDLER(load_indexed_##name) {                          \
        SLOT(1).i64 = *(Any_##name *)indexed_address(pc, frame);                                   \
        NEXT(6);                                                                                   \
    }                                                                                              \
    __attribute__((no_sanitize("thread"))) HANDLER(store_##name) {                                 \
        *(Any_##name *)plain_address(pc, frame) = (type)SLOT(1).i64;                               \
        NEXT(4);                                                                                   \
    }                                                                                              \
    __attribute__((no_sanitize("thread"))) HANDLER(store_indexed_##name) {                         \
        *(Any_##name *)indexed_address(pc, frame) = (type)SLOT(1).i64;                             \
        NEXT(6);                                                                                   \
    }
#include "jit/common/opcodes.def"
// NOLINTEND(bugprone-macro-parentheses, bugprone-signed-char-misuse)

/* Values. */

HANDLER(sign_extend) {
    SLOT(1).i64 = (int64_t)(SLOT(2).u64 << pc[3]) >> pc[3];
    NEXT(4);
}

HANDLER(zero_extend) {
    SLOT(1).u64 = SLOT(2).u64 << pc[3] >> pc[3];
    NEXT(4);
}

HANDLER(address) {
    SLOT(1).pointer = plain_address(pc, frame);
    NEXT(4);
}

HANDLER(address_indexed) {
    SLOT(1).pointer = indexed_address(pc, frame);
    NEXT(6);
}

HANDLER(select) {
    bool is_false = !SLOT(2).i64;
    COUNT(pc[5] + is_false);
    SLOT(1) = SLOT(3 + is_false);
    NEXT(6);
}

/* The frame and the stack. */

HANDLER(constants) {
    Slot *to = &SLOT(1);
    const Slot *from = &aotjit_constants[pc[2]];
    for (size_t left = pc[3]; left-- > 0;)
        to[left] = from[left];
    NEXT(4);
}

HANDLER(local) {
    SLOT(1).pointer = align((char *)&SLOT(2), pc[3]);
    NEXT(4);
}

/* The rest of the function runs inside this handler, whose C frame holds the memory. A
 * stack_restore returns through as many of them as it frees. */
HANDLER(alloca) {
    StackState *state = (StackState *)&SLOT(4);
    uint64_t depth = state->depth++;
    {
        char memory[SLOT(2).u64 + pc[3]];
        SLOT(1).pointer = align(memory, pc[3]);
        run(pc + 5, frame);
    }
    state->depth = depth;
    if (!state->resume || depth > state->wanted_depth)
        return;
    const Word *resume = state->resume;
    state->resume = NULL;
    GO_TO(resume);
}

HANDLER(stack_save) {
    SLOT(1).u64 = ((StackState *)&SLOT(2))->depth;
    NEXT(3);
}

/* After a deoptimisation the token may be an address. As a depth that is huge, and frees nothing.
 */
HANDLER(stack_restore) {
    StackState *state = (StackState *)&SLOT(2);
    if (state->depth <= SLOT(1).u64)
        NEXT(3);
    state->wanted_depth = SLOT(1).u64;
    state->resume = pc + 3;
}

/* Control. */

HANDLER(jump) {
    JUMP(pc[1]);
}

HANDLER(branch) {
    BRANCH(SLOT(1).i64, 2);
}

HANDLER(switch) {
    const SwitchCase *cases = (const SwitchCase *)(pc + 5);
    int64_t value = SLOT(1).i64;
    uint64_t low = 0, high = pc[2];
    /* Most tables have no gaps, so the first guess is the distance from the first case. */
    uint64_t guess = high ? (uint64_t)value - (uint64_t)switch_case_value(cases) : 0;
    for (guess = guess < high ? guess : high / 2; low < high; guess = (low + high) / 2) {
        int64_t found = switch_case_value(&cases[guess]);
        if (found == value) {
            COUNT(cases[guess].count);
            JUMP(cases[guess].target);
        }
        if (found < value)
            low = guess + 1;
        else
            high = guess;
    }
    COUNT(pc[4]);
    JUMP(pc[3]);
}

HANDLER(loop_counted) {
    OsrEntry entry = policy_loop_entry(pc[2]);
    if (entry)
        GO_TO(aotjit_code + entry(frame));
    JUMP(pc[1]);
}

HANDLER(loop) {
    if (reaches_limit(&aotjit_loop_states[pc[2]].counter))
        TAIL_CALL op_loop_counted(pc, frame);
    JUMP(pc[1]);
}

HANDLER(return) {
    frame[0] = SLOT(1);
}

HANDLER(return_slots) {
    for (Word i = 0; i < pc[2]; i++)
        frame[i] = frame[pc[1] + i];
}

HANDLER(unreachable) {
    (void)pc, (void)frame;
    __builtin_trap();
}

/* Calls. */

HANDLER(call_compiled) {
    aotjit_helpers[pc[CALL_HELPER]](frame, pc + CALL_RESULT, aotjit_entries[pc[CALL_CALLEE]]);
    NEXT(CALL_ARGUMENTS + pc[CALL_LENGTH]);
}

static inline __attribute__((always_inline)) void call_interpreted(const Word *pc, Slot *frame) {
    Slot callee[pc[CALL_FRAME_SLOTS]];
    callee[0].u64 = 0; /* a function without a result leaves it alone */
    for (size_t left = pc[CALL_LENGTH]; left-- > 0;)
        callee[left] = SLOT(CALL_ARGUMENTS + left);
    run(aotjit_code + pc[CALL_CODE], callee);
    SLOT(CALL_RESULT) = callee[0];
}

HANDLER(call_counted) {
    aotjit_calls_counted(pc[CALL_CALLEE]);
    if (RELAXED_LOAD(aotjit_calls[pc[CALL_CALLEE]].compiled))
        TAIL_CALL op_call_compiled(pc, frame);
    call_interpreted(pc, frame);
    NEXT(CALL_ARGUMENTS + pc[CALL_LENGTH]);
}

HANDLER(call) {
    CallState *state = &aotjit_calls[pc[CALL_CALLEE]];
    COUNT(pc[CALL_COUNT]);
    RELAXED_STORE(state->caller, pc[CALL_CALLER]);
    if (RARELY(RELAXED_LOAD(state->compiled)))
        TAIL_CALL op_call_compiled(pc, frame);
    if (reaches_limit(&state->counter))
        TAIL_CALL op_call_counted(pc, frame);
    call_interpreted(pc, frame);
    NEXT(CALL_ARGUMENTS + pc[CALL_LENGTH]);
}

HANDLER(native) {
    aotjit_helpers[pc[1]](frame, pc + 4, SLOT(2).pointer);
    NEXT(5 + pc[3]);
}

/* Profiles. */

HANDLER(count) {
    COUNT(pc[1]);
    next_caller = pc[2];
    NEXT(3);
}

HANDLER(profile_value) {
    record(&aotjit_sites[pc[2]], SLOT(1).i64);
    NEXT(3);
}

HANDLER(profile_target) {
    record(&aotjit_sites[pc[2]], image_target_value(aotjit_code, SLOT(1).pointer));
    next_caller = pc[3];
    NEXT(4);
}

EXPORTED void aotjit_profile_value(Site *site, int64_t value) {
    record(site, value);
}

void interpreter_run(Word pc, Slot *frame) {
    run(aotjit_code + pc, frame);
}

EXPORTED bool aotjit_interpret(Word function, Slot *frame) {
    CallState *state = &aotjit_calls[function];
    RELAXED_STORE(state->caller, next_caller);
    next_caller = 0;
    if (reaches_limit(&state->counter)) {
        aotjit_calls_counted(function);
        if (RELAXED_LOAD(state->compiled))
            return false;
    }
    interpreter_run(aotjit_functions[function].code, frame);
    return true;
}
