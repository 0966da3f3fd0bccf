#include "jit/runtime/code/code_cache.h"

#include "jit/runtime/code/linker.h"
#include "jit/runtime/state/events.h"
#include "jit/runtime/system/system.h"

#include <signal.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/resource.h>

enum { LONGEST_SWEEP_PERIOD = 4096 };

static _Atomic(Code *) newest;
static _Atomic size_t used_bytes;
static atomic_bool is_full;
static _Atomic unsigned changes;
static _Atomic uint32_t not_entrant_count, sweep_chances;

bool code_cache_reserve(size_t bytes) {
    static bool has_warned;
    if (used_bytes + bytes <= vm.options.settings.code_cache_bytes) {
        used_bytes += bytes;
        return true;
    }
    is_full = true;
    if (!has_warned)
        events_code_cache_full();
    has_warned = true;
    return false;
}

static void point_at(Unit *unit, Code *code) {
    if (unit_loop(unit) == NO_INDEX) {
        Word function = unit_function(unit);
        aotjit_entries[function] = code ? code->linked.entry : unit->interpreter_entry;
        RELAXED_STORE(aotjit_calls[function].compiled, code != NULL);
    }
    unit->code = code;
    counter_expire(unit_counter(unit));
    changes++;
}

/* Only once nothing leads to the code any more may the sweeper see it. */
static void retire(Code *code) {
    events_retired(code, CODE_NOT_ENTRANT);
    code->state = CODE_NOT_ENTRANT;
    not_entrant_count++;
    sweep_chances = 0;
}

void code_cache_install(Code *code) {
    Unit *unit = code->unit;
    if (unit_loop(unit) == NO_INDEX && !unit->interpreter_entry)
        unit->interpreter_entry = aotjit_entries[unit_function(unit)];
    code->older = newest;
    newest = code;
    Code *replaced = unit->code;
    point_at(unit, code);
    if (replaced)
        retire(replaced);
}

bool code_cache_invalidate(Code *code) {
    if (atomic_exchange(&code->invalidated, true))
        return false;
    point_at(code->unit, NULL);
    retire(code);
    return true;
}

/* Code can be parked on a stack that we know nothing of. */
static bool may_have_other_stacks(void) {
    for (Word i = aotjit_functions_length; i < aotjit_symbols_length; i++)
        if (strstr(aotjit_strings + aotjit_symbol_names[i], "context") ||
            strstr(aotjit_strings + aotjit_symbol_names[i], "sigaltstack"))
            return true;
    return false;
}

/* The kernel puts the program's name at the very top of the first thread's stack. */
static const char *stack_top(void) {
    return (const char *)getauxval(AT_EXECFN); // NOLINT(performance-no-int-to-ptr)
}

static bool is_on_only_stack(const char *frame) {
    struct rlimit limit;
    return getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY &&
           (uintptr_t)stack_top() - (uintptr_t)frame < limit.rlim_cur && !may_have_other_stacks() &&
           system_program_threads() == 1;
}

__attribute__((no_sanitize("thread"))) static bool is_on_stack(const Code *code,
                                                               void *const *frame) {
    for (const char *top = stack_top(); (const char *)(frame + 1) <= top; frame++)
        if (code_contains(code, *frame))
            return true;
    return false;
}

/* Not inlined, so that the scan starts above the addresses that it is itself looking for. */
__attribute__((noinline)) static void free_zombies(void) {
    void *const *frame = __builtin_frame_address(0);
    if (!is_on_only_stack((const char *)frame))
        return;
    for (Code *code = newest; code; code = code->older) {
        CodeState expected = CODE_NOT_ENTRANT;
        if (code->state == expected && !is_on_stack(code, frame) &&
            atomic_compare_exchange_strong(&code->state, &expected, CODE_ZOMBIE)) {
            not_entrant_count--;
            events_retired(code, CODE_ZOMBIE);
            linker_release(&code->linked);
            used_bytes -= code->linked.bytes;
            is_full = false;
        }
    }
}

void code_cache_sweep(void) {
    if (!not_entrant_count)
        return;
    /* Ever more seldom, since code may stay in use for good. */
    uint32_t chance = ++sweep_chances;
    if ((chance & (chance - 1)) == 0 || chance % LONGEST_SWEEP_PERIOD == 0)
        free_zombies();
}

Code *code_cache_newest(void) {
    return newest;
}

bool code_cache_has_room(void) {
    return !is_full;
}

size_t code_cache_bytes(void) {
    return used_bytes;
}

EXPORTED unsigned aotjit_vm_changes(void) {
    return changes;
}
