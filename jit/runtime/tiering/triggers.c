#include "jit/runtime/tiering/triggers.h"

#include "jit/runtime/code/code_cache.h"
#include "jit/runtime/state/events.h"
#include "jit/runtime/system/threads.h"
#include "jit/runtime/tiering/heat.h"
#include "jit/runtime/tiering/queue.h"
#include "jit/runtime/tiering/windows.h"
#include "jit/runtime/training/training.h"

#include <errno.h>

enum {
    LONGEST_QUANTUM = 8192, /* counts between two looks at the clock */
    LOOKS_PER_THRESHOLD = 8,
    LOOK_NS = 50 * NS_PER_US, /* between two looks at the queue, by code that is in it */
    /* Of a loop that moves the stack: each leaves its memory behind until the function returns. */
    MOST_NESTED_OSR_RUNS = 16,
    /* Starting the compiler and stopping it would add a third to a shorter life. */
    YOUNG_PROCESS_NS = NS_PER_MS,
};

static void look_again_after(Counter *counter, uint64_t quantum) {
    RELAXED_STORE(counter->limit,
                  RELAXED_LOAD(counter->count) + 1 + (uint32_t)smaller(quantum, LONGEST_QUANTUM));
}

/* Code is installed only at a look, so those must come often however slowly the counts go. */
static uint64_t waiting_quantum(uint64_t last_quantum, uint64_t now_ns) {
    static Time looked_ns;
    uint64_t gap_ns = now_ns - RELAXED_LOAD(looked_ns);
    RELAXED_STORE(looked_ns, now_ns);
    return last_quantum * LOOK_NS / (gap_ns | 1);
}

static bool should_wait(Unit *unit, uint64_t now_ns) {
    bool is_in_a_hurry = vm.options.cache_directory || vm.options.server_path ||
                         vm.options.settings.opt_threshold < DEFAULT_THRESHOLD ||
                         vm.options.settings.osr_threshold < DEFAULT_THRESHOLD;
    bool is_young = now_ns < RELAXED_LOAD(vm.born_ns) + YOUNG_PROCESS_NS && !is_in_a_hurry;
    return vm.options.background && (is_young || now_ns < RELAXED_LOAD(unit->quiet_ns));
}

static void look_again(Unit *unit) {
    look_again_after(unit_counter(unit),
                     heat_needed(unit) / LOOKS_PER_THRESHOLD / heat_per_count(unit));
}

static void counted(Unit *unit) {
    look_again(unit);
    if (vm.options.settings.mode == MODE_INTERP)
        return;
    uint64_t now_ns = clock_now_ns(), counts = heat_update(unit, now_ns);
    if (heat_wants_baseline(unit_function(unit))) {
        queue_compile_baseline(unit_function(unit));
        look_again(unit);
    }
    if (heat_wants_code(unit) && !should_wait(unit, now_ns) && code_cache_has_room())
        queue_request(unit);
    if (RELAXED_LOAD(unit->queued))
        look_again_after(unit_counter(unit), waiting_quantum(counts, now_ns));
}

static bool is_listening(void) {
    return vm.units && !threads_is_in_vm;
}

static void consult(Unit *unit) {
    int saved_errno = errno;
    aotjit_safepoint();
    training_tick();
    counted(unit);
    queue_advance();
    windows_note_look(unit);
    errno = saved_errno;
}

bool triggers_tick(Word function) {
    if (!windows_is_native(function))
        return false;
    /* Under an ifunc's resolver even errno is out of reach. */
    if (!windows_are_used() || threads_is_in_vm) {
        windows_skip_tick();
        return true;
    }
    int saved_errno = errno;
    queue_advance();
    windows_tick();
    errno = saved_errno;
    return true;
}

bool triggers_call(Word function) {
    if (!is_listening())
        return false;
    consult(function_unit(function));
    return function_unit(function)->code;
}

static Word run_osr_code(Code *code, Slot *frame) {
    heat_note_osr_entry(code);
    if (!RELAXED_LOAD(code->entered) && !atomic_exchange(&code->entered, true))
        events_osr_entry(code);
    uint32_t runs = RELAXED_LOAD(code->unit->osr_runs);
    RELAXED_STORE(code->unit->osr_runs, runs + 1);
    Word pc = ((OsrEntry)code->linked.entry)(frame);
    RELAXED_STORE(code->unit->osr_runs, runs);
    return pc;
}

static Code *enterable_code(Word loop) {
    const Unit *unit = loop_unit(loop);
    bool is_too_deep =
        aotjit_loops[loop].moves_stack && RELAXED_LOAD(unit->osr_runs) >= MOST_NESTED_OSR_RUNS;
    return is_too_deep ? NULL : unit->code;
}

Word triggers_loop(Word loop, Word header, Slot *frame) {
    if (!is_listening())
        return header;
    Unit *unit = loop_unit(loop);
    if (!enterable_code(loop))
        consult(unit);
    Code *code = enterable_code(loop);
    if (!code)
        return header;
    counter_expire(unit_counter(unit));
    Word pc = run_osr_code(code, frame);
    return aotjit_loops[loop].moves_stack ? NO_INDEX : pc;
}
