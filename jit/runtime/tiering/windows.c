#include "jit/runtime/tiering/windows.h"

#include "jit/common/hybrid.h"
#include "jit/runtime/code/code_cache.h"
#include "jit/runtime/compile_client/compiler.h"
#include "jit/runtime/tiering/heat.h"

enum {
    NATIVE_SHARE = 50,    /* times as long as the lower tiers have run, until the next window */
    LOOKS_PER_WINDOW = 5, /* at least; after a longer gap, other code has run meanwhile */
    TICKS_PER_WINDOW = 4,
    LONGEST_COUNTDOWN = 32768,
    /* A call that a window has caught may stay slow until its compile ends. So a function that is
     * too large to be inlined waits for one window's length for each so many instructions. */
    INSTRUCTIONS_PER_WINDOW = 2,
};

/* Only a hybrid has these. */
extern void *const aotjit_native_entries[] __attribute__((weak, visibility("hidden")));
extern void *const aotjit_interpreted_entries[] __attribute__((weak, visibility("hidden")));

EXPORTED _Thread_local int32_t aotjit_countdown;

static _Thread_local struct {
    uint64_t ticked_ns, countdown;
} pace;

/* Threads may lose each other's updates, which only moves a window. */
static struct {
    bool are_used;
    atomic_bool is_open;
    Time next_ns, looked_ns;
    _Atomic uint64_t spent_ns; /* in the lower tiers, since it last opened */
    _Atomic unsigned changes_at_close, changes_at_tick;
} windows;

static uint64_t window_ns(void) {
    return vm.options.window_us * NS_PER_US;
}

/* Exchanges only the copy and the lower tiers, so it never undoes another thread's install. */
static void steer(Word function, bool to_copy) {
    if (aotjit_functions[function].native_reason != NO_INDEX)
        return;
    Unit *unit = function_unit(function);
    void *none = NULL;
    atomic_compare_exchange_strong(&unit->lower_entry, &none, aotjit_interpreted_entries[function]);
    void *copy = aotjit_native_entries[function], *lower = unit->lower_entry;
    void *from = to_copy ? lower : copy;
    atomic_compare_exchange_strong(&aotjit_entries[function], &from, to_copy ? copy : lower);
    RELAXED_STORE(aotjit_calls[function].compiled,
                  aotjit_entries[function] != lower || unit->baseline);
}

/* The other modes, and training, are about the VM's own tiers. */
void windows_start(void) {
    if (!aotjit_native_entries || !vm.units)
        return;
    windows.are_used = vm.options.settings.mode == MODE_TIERED;
    windows.next_ns = vm.started_ns + NATIVE_SHARE * window_ns();
    for (Word function = 0; !windows.are_used && function < aotjit_functions_length; function++)
        steer(function, false);
}

bool windows_are_used(void) {
    return windows.are_used;
}

bool windows_is_native(Word function) {
    return aotjit_native_entries && aotjit_entries[function] == aotjit_native_entries[function];
}

static bool can_compile(void) {
    return compiler_is_available() && code_cache_has_room();
}

static bool is_admitted(Word function, uint64_t now_ns) {
    Word size = aotjit_functions[function].instruction_count;
    return !RELAXED_LOAD(function_unit(function)->abandoned) &&
           (size <= HOT_INLINE_LIMIT ||
            now_ns >= vm.started_ns + size / INSTRUCTIONS_PER_WINDOW * window_ns());
}

static void open_window(uint64_t now_ns) {
    windows.next_ns = windows.looked_ns = now_ns;
    windows.spent_ns = 0;
    for (Word function = 0; function < aotjit_functions_length; function++)
        steer(function, !is_admitted(function, now_ns));
}

static void close_window(void) {
    for (Word function = 0; function < aotjit_functions_length; function++)
        steer(function, true);
    windows.changes_at_close = aotjit_vm_changes();
}

/* The call that ticked is charged again, and must get through. */
static void wind_up(uint64_t now_ns) {
    bool is_early = now_ns - pace.ticked_ns < window_ns() / TICKS_PER_WINDOW;
    pace.countdown =
        is_early ? smaller(2 * pace.countdown + 1, LONGEST_COUNTDOWN) : pace.countdown / 4;
    pace.ticked_ns = now_ns;
    aotjit_countdown = (int32_t)pace.countdown + LOOP_CHARGE;
}

void windows_skip_tick(void) {
    aotjit_countdown = LONGEST_COUNTDOWN;
}

void windows_tick(void) {
    uint64_t now_ns = clock_now_ns();
    wind_up(now_ns);
    RELAXED_STORE(windows.changes_at_tick, aotjit_vm_changes());
    if (now_ns >= windows.next_ns && can_compile() && !atomic_exchange(&windows.is_open, true))
        open_window(now_ns);
}

/* A function is asked for at a call, so one whose loop has made it hot gets one more. */
static bool awaits_call(Unit *unit) {
    Unit *function = function_unit(unit_function(unit));
    return unit != function && heat_wants_code(function) && !RELAXED_LOAD(function->queued) &&
           can_compile();
}

void windows_note_look(Unit *unit) {
    if (!windows.are_used)
        return;
    uint64_t now_ns = clock_now_ns();
    uint64_t gap_ns = now_ns - smaller(now_ns, atomic_exchange(&windows.looked_ns, now_ns));
    gap_ns = smaller(gap_ns, window_ns() / LOOKS_PER_WINDOW);
    RELAXED_ADD(windows.next_ns, NATIVE_SHARE * gap_ns);
    RELAXED_ADD(windows.spent_ns, gap_ns);
    if (!windows.is_open)
        steer(unit_function(unit), !awaits_call(unit));
    else if (windows.spent_ns >= window_ns() && atomic_exchange(&windows.is_open, false))
        close_window();
}

bool windows_are_unsettled(void) {
    unsigned changes = aotjit_vm_changes();
    return windows.are_used && !windows.is_open && changes != windows.changes_at_close &&
           changes == windows.changes_at_tick && clock_now_ns() < windows.next_ns;
}
