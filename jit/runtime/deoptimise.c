/* From compiled code back to the interpreter. No native frame is rebuilt: the interpreter finishes
 * each inlined function in turn, and the compiled code returns what the last one gave. */
#include "jit/runtime/code_cache.h"
#include "jit/runtime/events.h"
#include "jit/runtime/interpreter.h"
#include "jit/runtime/policy.h"

#include <errno.h>

enum { LOGGED_STRESS_FAILURES = 1000 };

static void record_failure(const Blame *blame) {
    if (blame->reason == EXIT_BRANCH)
        RELAXED_ADD(aotjit_counts[blame->index], 1);
    else if (blame->reason == EXIT_HOISTED)
        RELAXED_ADD(aotjit_loop_states[blame->index].failures, 1);
    else if (blame->reason == EXIT_OVERLAP)
        RELAXED_ADD(aotjit_loop_states[blame->index].overlaps, 1);
    else
        RELAXED_ADD(aotjit_sites[blame->index].failures, 1);
}

/* A failure under stress says nothing about the program, so the code stays. */
static void give_up_code(const ExitMap *map, const Blame *blame, const void *return_address) {
    static _Atomic uint64_t stress_failures;
    Code *code =
        (map->loop == NO_INDEX ? function_unit(map->function) : loop_unit(map->loop))->code;
    if (!code || !code_contains(code, return_address))
        return;
    if (blame->reason != EXIT_STRESS || stress_failures++ < LOGGED_STRESS_FAILURES)
        events_deoptimised(code, blame);
    if (blame->reason != EXIT_STRESS && code_cache_invalidate(code)) {
        record_failure(blame);
        policy_start_over(code);
    }
}

static void copy_slots(Slot *to, const Slot *from, Word count) {
    for (Word i = 0; i < count; i++)
        to[i] = from[i];
}

/* The result of the function that was finished last waits at the start of the buffer. */
static void fill_frame(Slot *frame, const ExitFrame *exit, const Slot *values, const Slot *result,
                       Word result_slots) {
    const Word *slots = (const Word *)(exit + 1);
    for (Word i = 0; i < exit->length; i++)
        frame[slots[i]] = values[i];
    if (exit->result_slot != NO_INDEX)
        copy_slots(frame + exit->result_slot, result, result_slots);
}

EXPORTED void aotjit_deoptimise(const ExitMap *map, const Blame *blame, Slot *buffer,
                                Slot *osr_frame) {
    if (blame->reason != EXIT_PLANNED) {
        int saved_errno = errno;
        give_up_code(map, blame, __builtin_return_address(0));
        errno = saved_errno;
    }
    const ExitFrame *exit = (const ExitFrame *)(map + 1);
    const Slot *values = buffer + map->first_value;
    Word result_slots = 0;
    for (Word left = map->frame_count; left > (osr_frame ? 1 : 0); left--) {
        const FunctionInfo *info = &aotjit_functions[exit->function];
        Slot frame[info->frame_slots];
        interpreter_run(info->prologue, frame);
        fill_frame(frame, exit, values, buffer, result_slots);
        interpreter_run(exit->pc, frame);
        result_slots = info->result_slots;
        copy_slots(buffer, frame, result_slots);
        values += exit->length;
        exit = (const ExitFrame *)((const Word *)(exit + 1) + exit->length);
    }
    if (osr_frame)
        fill_frame(osr_frame, exit, values, buffer, result_slots);
}

EXPORTED bool aotjit_stress_passes(void) {
    static _Atomic uint64_t checks;
    return ++checks % vm.options.settings.stress_period != 0;
}
