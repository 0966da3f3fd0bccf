#include "jit/runtime/tiering/triggers.h"

#include "jit/runtime/code/code_cache.h"
#include "jit/runtime/state/events.h"
#include "jit/runtime/system/threads.h"
#include "jit/runtime/tiering/heat.h"
#include "jit/runtime/tiering/queue.h"
#include "jit/runtime/training/training.h"

#include <errno.h>

enum {
    LONGEST_QUANTUM = 1024,   /* counts between two looks at the clock */
    LOOK_NS = 20 * NS_PER_US, /* between two looks at the queue, by code that is in it */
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
    bool is_in_a_hurry = vm.options.cache_directory || heat_needed(unit) < DEFAULT_THRESHOLD;
    bool is_young = now_ns < RELAXED_LOAD(vm.born_ns) + YOUNG_PROCESS_NS && !is_in_a_hurry;
    return vm.options.background && (is_young || now_ns < RELAXED_LOAD(unit->quiet_ns));
}

static void counted(Unit *unit) {
    look_again_after(unit_counter(unit), heat_needed(unit) / 8);
    if (vm.options.settings.mode == MODE_INTERP)
        return;
    uint64_t now_ns = clock_now_ns(), amount = heat_update(unit, now_ns);
    if (heat_wants_code(unit) && !should_wait(unit, now_ns) && code_cache_has_room())
        queue_request(unit);
    if (RELAXED_LOAD(unit->queued))
        look_again_after(unit_counter(unit), waiting_quantum(amount, now_ns));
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
    errno = saved_errno;
}

EXPORTED void aotjit_calls_counted(Word function) {
    if (is_listening())
        consult(function_unit(function));
}

EXPORTED bool aotjit_back_edges_counted(Word loop) {
    if (!is_listening())
        return false;
    Unit *unit = loop_unit(loop);
    if (!level_is_final(unit_level(unit)))
        consult(unit);
    if (!level_is_final(unit_level(unit)))
        return false;
    counter_expire(unit_counter(unit));
    return true;
}

OsrEntry triggers_loop_entry(Word loop) {
    aotjit_back_edges_counted(loop);
    Code *code = is_listening() ? loop_unit(loop)->code : NULL;
    if (!code)
        return NULL;
    if (level_is_final(code->level))
        heat_note_osr_entry(code->unit);
    if (!atomic_exchange(&code->entered, true))
        events_osr_entry(code);
    return (OsrEntry)code->linked.entry;
}
