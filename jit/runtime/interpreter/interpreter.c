/* Each opcode is a function that ends by jumping to the next one's, with the instruction, the
 * frame and the table of handlers in registers. Rare work is in functions of its own, so that the
 * common path saves none. */
#include "jit/runtime/interpreter/interpreter.h"

#include "jit/common/bytecode.h"
#include "jit/common/exits.h"
#include "jit/runtime/system/libraries.h"
#include "jit/runtime/system/supplied.h"
#include "jit/runtime/tiering/triggers.h"

#include <pthread.h>

#if __has_attribute(musttail)
#define TAIL_CALL __attribute__((musttail)) return
#define SAVES_NOTHING __attribute__((preserve_none))
#else
#define TAIL_CALL return /* only linted: the runtime is built by clang */
#define SAVES_NOTHING
#endif

#define MAYBE_UNUSED __attribute__((unused))
#define RARELY(condition) __builtin_expect(condition, 0)
#define CONTINUE_IN(handler, at) TAIL_CALL handler(at, frame, table)
#define GO_TO(target)                                                                              \
    do {                                                                                           \
        const Word *next = (target);                                                               \
        CONTINUE_IN(table->handlers[*next], next);                                                 \
    } while (0)
#define NEXT(words) CONTINUE_IN(table->handlers[OPERAND(words)], pc + (words))
#define JUMP(distance) GO_TO(pc + (int32_t)(distance))
#define OPERAND(position) operand(pc, position)
#define SLOT(position) frame[OPERAND(position)]
#define COUNT(index) RELAXED_ADD(aotjit_counts[index], 1)

/* `restrict` lets both halves of a pair fetch their operands before the first one stores. */
#define HANDLER(name)                                                                              \
    SAVES_NOTHING static void op_##name(const Word *restrict pc, Slot *frame,                      \
                                        MAYBE_UNUSED const Table *table)
#define RARE_HANDLER(name) __attribute__((noinline)) HANDLER(name)
/* An instruction of `words` words that always goes on to the next, and so can start a pair. */
#define STEP(name, words)                                                                          \
    enum { WORDS_OF_##name = (words) };                                                            \
    static inline void step_##name(const Word *pc, Slot *frame);                                   \
    HANDLER(name) {                                                                                \
        step_##name(pc, frame);                                                                    \
        NEXT(words);                                                                               \
    }                                                                                              \
    static inline void step_##name(const Word *pc, Slot *frame)

typedef struct Table Table;
typedef SAVES_NOTHING void (*Handler)(const Word *pc, Slot *frame, const Table *table);
struct Table {
    Handler handlers[OPCODE_AND_PAIR_COUNT];
};

#define OP(name, operands, meaning) HANDLER(name);
#include "jit/common/opcodes.def"
#define PAIR(first, second) HANDLER(first##_then_##second);
FIRSTS_OF_PAIRS(PAIRS_OF)
#undef PAIR

static const Table TABLE = {{
#define OP(name, operands, meaning) op_##name,
#include "jit/common/opcodes.def"
#define PAIR(first, second) op_##first##_then_##second,
    FIRSTS_OF_PAIRS(PAIRS_OF)
#undef PAIR
}};

/* Who is making the call that is about to arrive through a stub; as in CallState. */
static _Thread_local Word next_caller;

/* Loads are what a handler runs out of first, so operands are fetched two at a time. That may read
 * the word after the instruction. */
static inline Word operand(const Word *pc, size_t position) {
    typedef uint64_t __attribute__((aligned(sizeof(Word)))) TwoWords;
    return (Word)(position % 2 ? *(const TwoWords *)(pc + position)
                               : *(const TwoWords *)(pc + position - 1) >> 32);
}

static inline void run(const Word *pc, Slot *frame, const Table *table) {
    table->handlers[*pc](pc, frame, table);
}

static inline char *plain_address(const Word *pc, const Slot *frame) {
    return SLOT(2).pointer + (int32_t)OPERAND(3);
}

static inline char *indexed_address(const Word *pc, const Slot *frame) {
    return plain_address(pc, frame) + SLOT(4).u64 * OPERAND(5);
}

static inline char *align(char *address, Word alignment) {
    return address + (-(uintptr_t)address & (alignment - 1));
}

static inline bool reaches_limit(Counter *counter) {
    uint32_t count = RELAXED_LOAD(counter->count) + 1;
    RELAXED_STORE(counter->count, count);
    return RARELY((int32_t)(count - RELAXED_LOAD(counter->limit)) >= 0);
}

/* Most sites see one value, so only that case is copied into every pair. */
static inline void record(Site *site, int64_t value) {
    if (RARELY(RELAXED_LOAD(site->values[0]) != value))
        aotjit_profile_value(site, value);
    else
        RELAXED_ADD(site->counts[0], 1);
}

/* The families. */

/* Going on costs no load of a distance, which the whole of the next iteration would wait for. */
#define BRANCH(test, target)                                                                       \
    if (test) {                                                                                    \
        COUNT(OPERAND((target) + 1));                                                              \
        NEXT((target) + 2);                                                                        \
    }                                                                                              \
    COUNT(OPERAND((target) + 1) + 1);                                                              \
    JUMP(OPERAND(target))

#define OP(name, operands, meaning)
#define COMPUTE(field, expression)                                                                 \
    MAYBE_UNUSED const Slot a = SLOT(2), b = SLOT(3);                                              \
    Slot result = {0};                                                                             \
    result.field = (expression);                                                                   \
    SLOT(1) = result
#define VALUE_OP(name, field, expression)                                                          \
    STEP(name, 4) {                                                                                \
        COMPUTE(field, expression);                                                                \
    }
#define MULTIPLY_ADD_OP(name, field, expression)                                                   \
    STEP(name, 5) {                                                                                \
        const Slot c = SLOT(4);                                                                    \
        COMPUTE(field, expression);                                                                \
    }
#define COMPARE_OP(name, test)                                                                     \
    VALUE_OP(is_##name, i64, -(int64_t)(test))                                                     \
    HANDLER(branch_##name) {                                                                       \
        const Slot a = SLOT(1), b = SLOT(2);                                                       \
        BRANCH(test, 3);                                                                           \
    }
/* ThreadSanitizer is here to check the runtime; it cannot see how the program synchronises. */
#define UNWATCHED __attribute__((no_sanitize("thread")))
// NOLINTBEGIN(bugprone-macro-parentheses, bugprone-signed-char-misuse)
#define MEMORY_OP(name, type)                                                                      \
    typedef type __attribute__((aligned(1), may_alias)) Any_##name;                                \
    UNWATCHED static int64_t read_##name(const char *address) {                                    \
        return *(const Any_##name *)address;                                                       \
    }                                                                                              \
    UNWATCHED static void write_##name(char *address, int64_t value) {                             \
        *(Any_##name *)address = (type)value;                                                      \
    }                                                                                              \
    STEP(load_##name, 4) {                                                                         \
        SLOT(1).i64 = read_##name(plain_address(pc, frame));                                       \
    }                                                                                              \
    STEP(load_indexed_##name, 6) {                                                                 \
        SLOT(1).i64 = read_##name(indexed_address(pc, frame));                                     \
    }                                                                                              \
    STEP(store_##name, 4) {                                                                        \
        write_##name(plain_address(pc, frame), SLOT(1).i64);                                       \
    }                                                                                              \
    STEP(store_indexed_##name, 6) {                                                                \
        write_##name(indexed_address(pc, frame), SLOT(1).i64);                                     \
    }
#include "jit/common/opcodes.def"
// NOLINTEND(bugprone-macro-parentheses, bugprone-signed-char-misuse)

/* Values. */

STEP(sign_extend, 4) {
    SLOT(1).i64 = (int64_t)(SLOT(2).u64 << OPERAND(3)) >> OPERAND(3);
}

STEP(zero_extend, 4) {
    SLOT(1).u64 = SLOT(2).u64 << OPERAND(3) >> OPERAND(3);
}

STEP(address, 4) {
    SLOT(1).pointer = plain_address(pc, frame);
}

STEP(address_indexed, 6) {
    SLOT(1).pointer = indexed_address(pc, frame);
}

STEP(select, 6) {
    bool is_false = !SLOT(2).i64;
    COUNT(OPERAND(5) + is_false);
    SLOT(1) = frame[pc[3 + is_false]];
}

/* The frame and the stack. */

STEP(constants, 4) {
    Slot *to = &SLOT(1);
    const Slot *from = &aotjit_constants[OPERAND(2)];
    for (size_t left = OPERAND(3); left-- > 0;)
        to[left] = from[left];
}

STEP(local, 4) {
    SLOT(1).pointer = align((char *)&SLOT(2), OPERAND(3));
}

/* The rest of the function runs inside this handler, whose C frame holds the memory. A
 * stack_restore returns through as many of them as it frees. */
HANDLER(alloca) {
    StackState *state = (StackState *)&SLOT(4);
    uint64_t depth = state->depth++;
    {
        char memory[SLOT(2).u64 + OPERAND(3)];
        SLOT(1).pointer = align(memory, OPERAND(3));
        run(pc + 5, frame, table);
    }
    state->depth = depth;
    if (!state->resume || depth > state->wanted_depth)
        return;
    const Word *resume = state->resume;
    state->resume = NULL;
    GO_TO(resume);
}

STEP(stack_save, 3) {
    SLOT(1).u64 = ((StackState *)&SLOT(2))->depth;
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
    JUMP(OPERAND(1));
}

HANDLER(branch) {
    BRANCH(SLOT(1).i64, 2);
}

HANDLER(switch) {
    const SwitchCase *cases = (const SwitchCase *)(pc + 5);
    int64_t value = SLOT(1).i64;
    uint64_t low = 0, high = OPERAND(2);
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
    COUNT(OPERAND(4));
    JUMP(OPERAND(3));
}

RARE_HANDLER(loop_counted) {
    OsrEntry entry = triggers_loop_entry(OPERAND(2));
    if (entry)
        GO_TO(aotjit_code + entry(frame));
    JUMP(OPERAND(1));
}

HANDLER(loop) {
    if (reaches_limit(&aotjit_loop_states[OPERAND(2)].counter))
        CONTINUE_IN(op_loop_counted, pc);
    JUMP(OPERAND(1));
}

HANDLER(return) {
    frame[0] = SLOT(1);
}

HANDLER(return_slots) {
    for (Word i = 0; i < OPERAND(2); i++)
        frame[i] = frame[OPERAND(1) + i];
}

HANDLER(unreachable) {
    (void)pc, (void)frame;
    __builtin_trap();
}

/* Calls. */

RARE_HANDLER(call_compiled) {
    aotjit_helpers[OPERAND(CALL_HELPER)](frame, pc + CALL_RESULT,
                                         aotjit_entries[OPERAND(CALL_CALLEE)]);
    NEXT(CALL_WORDS);
}

static inline __attribute__((always_inline)) void call_interpreted(const Word *pc, Slot *frame,
                                                                   const Table *table) {
    Slot callee[OPERAND(CALL_FRAME_SLOTS)];
    callee[0] = SLOT(CALL_ARGUMENTS);
    callee[1] = SLOT(CALL_ARGUMENTS + 1);
    for (size_t i = SMALLEST_FRAME; RARELY(i < OPERAND(CALL_LENGTH)); i++)
        callee[i] = frame[pc[CALL_ARGUMENTS + i]];
    run(aotjit_code + OPERAND(CALL_CODE), callee, table);
    SLOT(CALL_RESULT) = callee[0];
}

RARE_HANDLER(call_counted) {
    aotjit_calls_counted(OPERAND(CALL_CALLEE));
    if (RELAXED_LOAD(aotjit_calls[OPERAND(CALL_CALLEE)].compiled))
        CONTINUE_IN(op_call_compiled, pc);
    call_interpreted(pc, frame, table);
    NEXT(CALL_WORDS);
}

static inline CallState *note_call(const Word *pc) {
    CallState *state = &aotjit_calls[OPERAND(CALL_CALLEE)];
    COUNT(OPERAND(CALL_COUNT));
    RELAXED_STORE(state->caller, OPERAND(CALL_CALLER));
    return state;
}

STEP(count_call, 4) {
    (void)frame;
    if (reaches_limit(&note_call(pc)->counter))
        aotjit_calls_counted(OPERAND(CALL_CALLEE));
}

HANDLER(call) {
    CallState *state = note_call(pc);
    if (RARELY(RELAXED_LOAD(state->compiled)))
        CONTINUE_IN(op_call_compiled, pc);
    if (reaches_limit(&state->counter))
        CONTINUE_IN(op_call_counted, pc);
    call_interpreted(pc, frame, table);
    NEXT(CALL_WORDS);
}

HANDLER(native) {
    aotjit_helpers[OPERAND(1)](frame, pc + 4, SLOT(2).pointer);
    GO_TO(pc + 5 + OPERAND(3));
}

/* Profiles. */

STEP(count, 3) {
    (void)frame;
    COUNT(OPERAND(1));
    next_caller = OPERAND(2);
}

STEP(profile_value, 3) {
    record(&aotjit_sites[OPERAND(2)], SLOT(1).i64);
}

STEP(profile_target, 4) {
    record(&aotjit_sites[OPERAND(2)], image_target_value(aotjit_code, SLOT(1).pointer));
    next_caller = OPERAND(3);
}

/* Pairs. The second handler is inlined. */

#define PAIR(first, second)                                                                        \
    HANDLER(first##_then_##second) {                                                               \
        step_##first(pc, frame);                                                                   \
        CONTINUE_IN(op_##second, pc + WORDS_OF_##first);                                           \
    }
STEPS_THAT_START_PAIRS(PAIRS_OF)
#undef PAIR

#define PAIR(first, second)                                                                        \
    HANDLER(loop_then_##second) {                                                                  \
        if (reaches_limit(&aotjit_loop_states[OPERAND(2)].counter))                                \
            CONTINUE_IN(op_loop_counted, pc);                                                      \
        CONTINUE_IN(op_##second, pc + (int32_t)OPERAND(1));                                        \
    }
PAIRS_OF(loop)
#undef PAIR

/* Stacks that the program supplies. Only code that runs on one pays for checks, by way of a second
 * table of handlers. When the stack is short, the rest of the function runs on a spare one. */

static Table watchful_table;
/* Once there are such stacks, this is a table whose every handler first asks which is current. */
static _Atomic(const Table *) entry_table = &TABLE;

typedef struct Rest {
    const Word *pc;
    Slot *frame;
} Rest;

static void run_rest(void *data) {
    const Rest *rest = data;
    run(rest->pc, rest->frame, &TABLE);
}

__attribute__((noinline)) static bool finish_on_spare(const Word *pc, Slot *frame, size_t bytes) {
    return supplied_is_short(bytes) && supplied_overflow(run_rest, &(Rest){pc, frame});
}

HANDLER(call_watchfully) {
    if (!finish_on_spare(pc, frame, OPERAND(CALL_FRAME_SLOTS) * sizeof(Slot)))
        CONTINUE_IN(op_call, pc);
}

HANDLER(alloca_watchfully) {
    if (!finish_on_spare(pc, frame, SLOT(2).u64))
        CONTINUE_IN(op_alloca, pc);
}

HANDLER(choose_table) {
    table = supplied_is_current() ? &watchful_table : &TABLE;
    if (table == &TABLE || !finish_on_spare(pc, frame, 0))
        GO_TO(pc);
}

static void make_tables(void) {
    static Table choosing_table;
    for (size_t i = 0; i < OPCODE_AND_PAIR_COUNT; i++) {
        watchful_table.handlers[i] = TABLE.handlers[i];
        choosing_table.handlers[i] = op_choose_table;
    }
    watchful_table.handlers[OP_call] = op_call_watchfully;
    watchful_table.handlers[OP_alloca] = op_alloca_watchfully;
    entry_table = &choosing_table;
}

void interpreter_watch_stacks(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    LIBC(pthread_once)(&once, make_tables);
}

void interpreter_run(Word pc, Slot *frame) {
    run(aotjit_code + pc, frame, entry_table);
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
