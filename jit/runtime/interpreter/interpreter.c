/* Each opcode is a function that ends by jumping to the next one's, with the instruction, the
 * frame and the table of handlers in registers. Rare work is in functions of its own, so that the
 * common path saves none. */
#include "jit/runtime/interpreter/interpreter.h"

#include "jit/common/bytecode.h"
#include "jit/common/exits.h"
#include "jit/common/meaning.h"
#include "jit/runtime/baseline/baseline.h"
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
/* An instruction that always goes on to the next, and so can start a pair. */
#define STEP(name)                                                                                 \
    static inline void step_##name(const Word *pc, Slot *frame);                                   \
    HANDLER(name) {                                                                                \
        step_##name(pc, frame);                                                                    \
        NEXT(WORDS_OF_##name);                                                                     \
    }                                                                                              \
    static inline void step_##name(const Word *pc, Slot *frame)

typedef struct Table Table;
typedef SAVES_NOTHING void (*Handler)(const Word *pc, Slot *frame, const Table *table);
struct Table {
    Handler handlers[OPCODE_AND_PAIR_COUNT];
};

#define OP(name, ...) HANDLER(name);
#include "jit/common/opcodes.def"
#define PAIR(first, second) HANDLER(first##_then_##second);
FIRSTS_OF_PAIRS(PAIRS_OF)
#undef PAIR

static const Table TABLE = {{
#define OP(name, ...) op_##name,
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
    return add_scaled(plain_address(pc, frame), SLOT(4), OPERAND(5));
}

static inline char *align(char *address, Word alignment) {
    return address + (-(uintptr_t)address & (alignment - 1));
}

static inline void record(Site *site, int64_t value) {
    if (RARELY(!is_usual(site, value)))
        aotjit_profile_value(site, value);
    else
        count_usual(site);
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

#define OP(name, ...)
#define VALUE_OP(name, ...)                                                                        \
    STEP(name) {                                                                                   \
        SLOT(1) = compute_##name(SLOT(2), SLOT(3));                                                \
    }
#define MULTIPLY_ADD_OP(name, ...)                                                                 \
    STEP(name) {                                                                                   \
        SLOT(1) = compute_##name(SLOT(2), SLOT(3), SLOT(4));                                       \
    }
#define COMPARE_OP(name, test)                                                                     \
    VALUE_OP(is_##name, test)                                                                      \
    HANDLER(branch_##name) {                                                                       \
        BRANCH(compute_is_##name(SLOT(1), SLOT(2)).i64, 3);                                        \
    }
#define LOAD_OP(name, type)                                                                        \
    STEP(load_##name) {                                                                            \
        SLOT(1) = read_##name(plain_address(pc, frame));                                           \
    }                                                                                              \
    STEP(load_indexed_##name) {                                                                    \
        SLOT(1) = read_##name(indexed_address(pc, frame));                                         \
    }
#define STORE_OP(name, type)                                                                       \
    STEP(store_##name) {                                                                           \
        write_##name(plain_address(pc, frame), SLOT(1));                                           \
    }                                                                                              \
    STEP(store_indexed_##name) {                                                                   \
        write_##name(indexed_address(pc, frame), SLOT(1));                                         \
    }
#include "jit/common/opcodes.def"

/* Values. */

STEP(sign_extend) {
    SLOT(1) = extend_sign(SLOT(2), OPERAND(3));
}

STEP(zero_extend) {
    SLOT(1) = extend_zero(SLOT(2), OPERAND(3));
}

STEP(address) {
    SLOT(1).pointer = plain_address(pc, frame);
}

STEP(address_indexed) {
    SLOT(1).pointer = indexed_address(pc, frame);
}

STEP(select) {
    count_choice(SLOT(2), &aotjit_counts[OPERAND(5)]);
    SLOT(1) = choose(SLOT(2), SLOT(3), SLOT(4));
}

/* The frame and the stack. */

STEP(constants) {
    Slot *to = &SLOT(1);
    const Slot *from = &aotjit_constants[OPERAND(2)];
    for (size_t left = OPERAND(3); left-- > 0;)
        to[left] = from[left];
}

STEP(local) {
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

STEP(stack_save) {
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
    Word resume = triggers_loop(OPERAND(2), (Word)(pc - aotjit_code) + OPERAND(1), frame);
    if (resume == NO_INDEX)
        return;
    const Baseline *baseline = baseline_of(aotjit_loops[OPERAND(2)].function);
    if (!baseline)
        GO_TO(aotjit_code + resume);
    baseline_run(baseline, resume, frame);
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
    NEXT(WORDS_OF_call);
}

static inline void pass_arguments(const Word *pc, const Slot *frame, Slot *callee) {
    callee[0] = SLOT(CALL_ARGUMENTS);
    callee[1] = SLOT(CALL_ARGUMENTS + 1);
    for (size_t i = SMALLEST_FRAME; RARELY(i < OPERAND(CALL_LENGTH)); i++)
        callee[i] = frame[pc[CALL_ARGUMENTS + i]];
}

/* Not by way of the entry of new baseline code, which would count the call again. */
RARE_HANDLER(call_counted) {
    if (triggers_call(OPERAND(CALL_CALLEE)))
        CONTINUE_IN(op_call_compiled, pc);
    {
        Slot callee[OPERAND(CALL_FRAME_SLOTS)];
        pass_arguments(pc, frame, callee);
        interpreter_resume(OPERAND(CALL_CALLEE), OPERAND(CALL_CODE), callee);
        SLOT(CALL_RESULT) = callee[0];
    }
    NEXT(WORDS_OF_call);
}

static inline CallState *note_call(const Word *pc) {
    CallState *state = &aotjit_calls[OPERAND(CALL_CALLEE)];
    COUNT(OPERAND(CALL_COUNT));
    RELAXED_STORE(state->caller, OPERAND(CALL_CALLER));
    return state;
}

STEP(count_call) {
    (void)frame;
    if (reaches_limit(&note_call(pc)->counter))
        triggers_call(OPERAND(CALL_CALLEE));
}

HANDLER(call) {
    CallState *state = note_call(pc);
    if (RARELY(RELAXED_LOAD(state->compiled)))
        CONTINUE_IN(op_call_compiled, pc);
    if (reaches_limit(&state->counter))
        CONTINUE_IN(op_call_counted, pc);
    {
        Slot callee[OPERAND(CALL_FRAME_SLOTS)];
        pass_arguments(pc, frame, callee);
        run(aotjit_code + OPERAND(CALL_CODE), callee, table);
        SLOT(CALL_RESULT) = callee[0];
    }
    NEXT(WORDS_OF_call);
}

HANDLER(native) {
    aotjit_helpers[OPERAND(NATIVE_HELPER)](frame, pc + NATIVE_RESULT, SLOT(NATIVE_CALLEE).pointer);
    GO_TO(pc + WORDS_OF_native + OPERAND(NATIVE_LENGTH));
}

/* Profiles. */

STEP(count) {
    (void)frame;
    COUNT(OPERAND(1));
    next_caller = OPERAND(2);
}

STEP(profile_value) {
    record(&aotjit_sites[OPERAND(2)], SLOT(1).i64);
}

STEP(profile_target) {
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

void interpreter_run_prologue(Word function, Slot *frame) {
    run(aotjit_code + aotjit_functions[function].prologue, frame, &TABLE);
}

void interpreter_resume(Word function, Word pc, Slot *frame) {
    const Baseline *baseline = baseline_of(function);
    if (!baseline)
        run(aotjit_code + pc, frame, entry_table);
    else if (!baseline_run_on_spare(baseline, pc, frame, 0))
        baseline_run(baseline, pc, frame);
}

EXPORTED bool aotjit_interpret(Word function, Slot *frame) {
    if (RARELY(vm.guest.interpret != NULL))
        return vm.guest.interpret(vm.guest.indexes[function], frame);
    if (triggers_tick(function)) /* first, since a tick must leave the profile alone */
        return false;
    CallState *state = &aotjit_calls[function];
    RELAXED_STORE(state->caller, next_caller);
    next_caller = 0;
    if (reaches_limit(&state->counter) && triggers_call(function))
        return false;
    interpreter_resume(function, aotjit_functions[function].code, frame);
    return true;
}
