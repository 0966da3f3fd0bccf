/* From optimised code back to the tiers below. No native frame is rebuilt: those finish
 * each inlined function in turn, and the compiled code returns what the last one gave. */
#include "jit/runtime/code/code_cache.h"
#include "jit/runtime/interpreter/interpreter.h"
#include "jit/runtime/state/events.h"
#include "jit/runtime/system/lock.h"
#include "jit/runtime/system/process.h"
#include "jit/runtime/tiering/heat.h"
#include "jit/runtime/tiering/profile.h"

#include <errno.h>
#include <stdarg.h>

enum {
    LOGGED_STRESS_FAILURES = 1000,
    BYTES_PER_STRIKE = 4096, /* the more a compile costs, the fewer wrong guesses it is allowed */
};

static void record_failure(const Blame *blame) {
    if (blame->reason == EXIT_BRANCH)
        RELAXED_ADD(aotjit_counts[blame->index], 1);
    else if (blame->reason == EXIT_HOISTED)
        RELAXED_ADD(aotjit_loop_states[blame->index].failures, 1);
    else if (blame->reason == EXIT_OVERLAP)
        RELAXED_ADD(aotjit_loop_states[blame->index].overlaps, 1);
    else
        profile_note_failure(blame->function, &aotjit_sites[blame->index]);
}

/* Logging may call the program's own memset or strlen, which may be the code that has failed. */
static void log_failure(const Code *code, const Blame *blame) {
    static _Thread_local bool is_logging;
    if (is_logging)
        return;
    is_logging = true;
    events_deoptimised(code, blame);
    is_logging = false;
}

/* A reload must not be undone by a late store. If the lock is taken, the guard will fail again. */
static bool invalidate(Code *code) {
    if (!vm.options.reload || process_is_sealed())
        return code_cache_invalidate(code);
    if (!lock_try())
        return false;
    bool is_first = code->state == CODE_ALIVE && code_cache_invalidate(code);
    lock_release();
    return is_first;
}

/* A failure under stress says nothing about the program, so the code stays. */
static void give_up_code(const ExitMap *map, const Blame *blame, const void *return_address) {
    static _Atomic uint64_t stress_failures;
    Code *code = unit_for(map->function, map->loop)->code;
    if (!code || !code_contains(code, (uintptr_t)return_address))
        return;
    if (blame->reason != EXIT_STRESS || stress_failures++ < LOGGED_STRESS_FAILURES)
        log_failure(code, blame);
    if (blame->reason != EXIT_STRESS && invalidate(code)) {
        record_failure(blame);
        RELAXED_ADD(code->unit->strikes, 1 + (uint32_t)(code->linked.bytes / BYTES_PER_STRIKE));
        heat_start_over(code);
    }
}

static void copy_slots(Slot *to, const Slot *from, Word count) {
    for (Word i = 0; i < count; i++)
        to[i] = from[i];
}

static const ExitFrame *next_frame(const ExitFrame *exit) {
    return (const ExitFrame *)((const Word *)(exit + 1) + exit->length);
}

static Word largest_result(const ExitMap *map) {
    Word most = 1;
    const ExitFrame *exit = (const ExitFrame *)(map + 1);
    for (Word left = map->frame_count; left > 0; left--, exit = next_frame(exit))
        if (aotjit_functions[exit->function].result_slots > most)
            most = aotjit_functions[exit->function].result_slots;
    return most;
}

/* `result` is that of the function that was finished last. */
static void fill_frame(Slot *frame, const ExitFrame *exit, va_list *values, const Slot *result,
                       Word result_slots) {
    const Word *slots = (const Word *)(exit + 1);
    for (Word i = 0; i < exit->length; i++)
        frame[slots[i]].u64 = va_arg(*values, uint64_t);
    if (exit->result_slot != NO_INDEX)
        copy_slots(frame + exit->result_slot, result, result_slots);
}

EXPORTED void aotjit_deoptimise(const ExitMap *map, const Blame *blame, Slot *outcome, ...) {
    if (blame->reason != EXIT_PLANNED) {
        int saved_errno = errno;
        give_up_code(map, blame, __builtin_return_address(0));
        errno = saved_errno;
    }
    va_list values;
    va_start(values, outcome);
    bool is_osr = map->loop != NO_INDEX;
    Slot result[largest_result(map)];
    Word result_slots = 0;
    const ExitFrame *exit = (const ExitFrame *)(map + 1);
    for (Word left = map->frame_count - is_osr; left > 0; left--, exit = next_frame(exit)) {
        const FunctionInfo *info = &aotjit_functions[exit->function];
        Slot frame[info->frame_slots];
        interpreter_run_prologue(exit->function, frame);
        fill_frame(frame, exit, &values, result, result_slots);
        interpreter_resume(exit->function, exit->pc, frame);
        result_slots = info->result_slots;
        copy_slots(result, frame, result_slots);
    }
    if (is_osr)
        fill_frame(outcome, exit, &values, result, result_slots);
    else
        copy_slots(outcome, result, result_slots);
    va_end(values);
    if (is_osr && aotjit_loops[map->loop].moves_stack)
        interpreter_resume(exit->function, exit->pc, outcome);
}

EXPORTED bool aotjit_stress_passes(void) {
    static _Atomic uint64_t checks;
    return ++checks % vm.options.settings.stress_period != 0;
}
