#include "jit/runtime/reload/reload.h"

#include "jit/common/futex.h"
#include "jit/runtime/code/code_cache.h"
#include "jit/runtime/state/events.h"
#include "jit/runtime/system/libraries.h"
#include "jit/runtime/system/lock.h"
#include "jit/runtime/system/memory.h"
#include "jit/runtime/system/threads.h"
#include "jit/runtime/tiering/heat.h"
#include "jit/runtime/tiering/queue.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>

static struct {
    _Atomic uint32_t is_switching; /* a futex */
    uint32_t count;
} reloads;

/* New code is first entered through here. So no thread sees any of it until every call leads to it.
 */
static bool interpret_after_switch(Word function, Slot *frame) {
    int saved_errno = errno;
    while (reloads.is_switching && !threads_is_in_vm)
        futex_wait(LIBC(syscall), &reloads.is_switching, true, NS_PER_SECOND);
    errno = saved_errno;
    return aotjit_interpret(function, frame);
}

static bool has_replaced_function(const Code *code) {
    for (uint32_t i = 0; i < code->compiled->inlined_count; i++)
        if (!function_is_current(compiled_inlined(code->compiled)[i]))
            return true;
    return !function_is_current(unit_function(code->unit));
}

/* Code that is not entrant may still be running too. It finds the new epoch before its next inlined
 * call, and leaves. So would all other code of the same function. */
static void discard_outdated_code(void) {
    for (Code *code = vm.newest_code; code; code = code->older) {
        if (!code->compiled || code->state == CODE_ZOMBIE || code->is_outdated ||
            !has_replaced_function(code))
            continue;
        aotjit_versions[unit_function(code->unit)].epoch = reloads.count;
    }
    for (Code *code = vm.newest_code; code; code = code->older) {
        if (!code->compiled || aotjit_versions[unit_function(code->unit)].epoch != reloads.count)
            continue;
        code->is_outdated = true;
        if (code->state == CODE_ALIVE && code_cache_invalidate(code))
            heat_start_over(code);
    }
}

static void switch_over(const Attempt *attempt) {
    reloads.count++;
    reloads.is_switching = true;
    attempt->guest->interpret = interpret_after_switch;
    for (Word symbol = 0; symbol < attempt->tables.functions_length; symbol++) {
        const Match *match = &attempt->matches[symbol];
        if (match->fate != FATE_CHANGED)
            continue;
        RELAXED_STORE(function_unit(aotjit_versions[match->identity].current)->abandoned, true);
        aotjit_versions[match->identity].current = match->index;
        code_cache_redirect(match->index);
    }
    discard_outdated_code();
    reloads.is_switching = false;
    futex_wake(LIBC(syscall), &reloads.is_switching);
}

static void warn_of_old_call(Word function) {
    function_unit(function)->is_known_to_run_on = true;
    events_warn("reload: `%s` has changed, but any call that began before goes on in the old code",
                function_name(function));
}

static void report(const Attempt *attempt, uint64_t start_ns) {
    Word changed = 0, added = 0;
    for (Word symbol = 0; symbol < attempt->tables.items_length; symbol++) {
        const Match *match = &attempt->matches[symbol];
        const char *name = attempt_name(attempt, symbol);
        if (match->fate == FATE_KEEPS_VALUE)
            events_warn("reload: `%s` keeps its value, although its initialiser has changed", name);
        changed += match->fate == FATE_CHANGED;
        added += match->fate == FATE_NEW && symbol < attempt->tables.functions_length;
        if (match->fate == FATE_CHANGED)
            events_replaced(match->index);
        if (match->fate == FATE_CHANGED && strcmp(name, "main") == 0)
            warn_of_old_call(match->identity);
    }
    events_reloaded(reloads.count, changed, added, clock_now_ns() - start_ns);
}

/* Only its code and data are needed from now on, and most of it is these. */
static void release_tables(const Tables *built) {
#define RELEASE_TABLE(name, ...)                                                                   \
    memory_release(built->name, built->name##_length * sizeof *built->name);
    SOURCE_TABLES(RELEASE_TABLE)
    RELEASE_TABLE(code)
    RELEASE_TABLE(items)
    RELEASE_TABLE(references)
#undef RELEASE_TABLE
}

static bool take_changes(Attempt *attempt, uint64_t start_ns) {
    Code *code = memory_allocate(sizeof *code);
    if (!code)
        return attempt_refuse(attempt, "there is no memory for its code");
    if (!append_changes(attempt))
        return false;
    queue_interrupt(); /* a compile that is under way may be inlining old code */
    code->linked = attempt->image;
    code_cache_add_native(code);
    switch_over(attempt);
    report(attempt, start_ns);
    release_tables(&attempt->tables);
    return true;
}

bool reload_from(Attempt *attempt, const char *path) {
    uint64_t start_ns = clock_now_ns();
    bool is_taken = load_executable(attempt, path) && compare_programs(attempt);
    if (is_taken) {
        lock_take();
        is_taken = take_changes(attempt, start_ns);
        lock_release();
        threads_is_in_vm = true; /* as this thread always is */
    }
    if (!is_taken && attempt->image.mapping)
        munmap(attempt->image.mapping, attempt->image.mapping_bytes);
    attempt_clear(attempt);
    return is_taken;
}

void reload_look_for_old_calls(bool should_warn) {
    for (Word loop = 0; loop < aotjit_loops_length; loop++) {
        Unit *unit = loop_unit(loop), *function = function_unit(unit_function(unit));
        if (function_is_current(unit_function(unit)) || function->is_known_to_run_on)
            continue;
        uint32_t count = RELAXED_LOAD(unit_counter(unit)->count);
        bool is_running = count != unit->count_at_look || RELAXED_LOAD(unit->osr_runs);
        unit->count_at_look = count;
        if (should_warn && is_running)
            warn_of_old_call(unit_function(unit));
    }
}
