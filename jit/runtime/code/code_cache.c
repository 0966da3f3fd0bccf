#include "jit/runtime/code/code_cache.h"

#include "jit/runtime/code/linker.h"
#include "jit/runtime/code/unwind.h"
#include "jit/runtime/state/events.h"
#include "jit/runtime/system/search.h"
#include "jit/runtime/system/stack.h"
#include "jit/runtime/system/threads.h"

/* The most memory that a sweep will search. */
static const size_t SEARCHED_BYTES[] = {[SWEEP_IF_CHEAP] = 2 << 20, [SWEEP_FOR_ROOM] = 1 << 30};

static struct {
    _Atomic size_t used_bytes;
    size_t baseline_bytes;
    atomic_bool is_full;
    bool has_warned;
    _Atomic unsigned changes;
    _Atomic uint32_t retired_count;
    uint32_t retired_at_sweep;
} cache;

bool code_cache_fits(size_t bytes) {
    return cache.used_bytes + bytes <= vm.options.settings.code_cache_bytes;
}

bool code_cache_reserve(size_t bytes) {
    if (code_cache_fits(bytes)) {
        cache.used_bytes += bytes;
        return true;
    }
    cache.is_full = true;
    if (!cache.has_warned)
        events_code_cache_full();
    cache.has_warned = true;
    return false;
}

/* The interpreter knows only a function's first bytecode, and reaches any later one by its entry.
 */
static void point_calls_at(Unit *unit, const Code *code) {
    Word function = unit_function(unit), identity = function_identity(function);
    void *entry = code ? code->linked.entry : unit->lower_entry;
    aotjit_entries[identity] = entry;
    if (function_unit(identity)->stub_entry)
        *function_unit(identity)->stub_entry = entry;
    RELAXED_STORE(aotjit_calls[identity].compiled, code || unit->baseline || function != identity);
}

static void point_at(Unit *unit, Code *code) {
    if (unit_loop(unit) == NO_INDEX && function_is_current(unit_function(unit)))
        point_calls_at(unit, code);
    unit->code = code;
    counter_expire(unit_counter(unit));
    cache.changes++;
}

/* Only once nothing leads to the code any more may a sweep see it. */
static void retire(Code *code) {
    events_retired(code, CODE_NOT_ENTRANT);
    code->state = CODE_NOT_ENTRANT;
    cache.retired_count++;
    cache.is_full = false;
}

void code_cache_redirect(Word function) {
    point_at(function_unit(function), NULL);
}

void code_cache_add_native(Code *code) {
    unwind_add(code);
    code->older = vm.newest_code;
    vm.newest_code = code;
}

static void admit(Code *code) {
    Unit *unit = code->unit;
    if (unit_loop(unit) == NO_INDEX && !unit->lower_entry)
        unit->lower_entry = aotjit_entries[unit_function(unit)];
    code_cache_add_native(code);
}

void code_cache_install(Code *code) {
    admit(code);
    Code *replaced = code->unit->code;
    point_at(code->unit, code);
    if (unit_loop(code->unit) != NO_INDEX)
        RELAXED_STORE(aotjit_loop_states[unit_loop(code->unit)].is_superseded,
                      !code_is_stopgap(code));
    if (replaced)
        retire(replaced);
}

size_t code_cache_baseline_bytes(void) {
    return cache.baseline_bytes;
}

size_t code_cache_room_for_baseline(void) {
    size_t bound = vm.options.settings.code_cache_bytes;
    return smaller(bound / 2 - cache.baseline_bytes, bound - cache.used_bytes);
}

/* A guard may fail on another thread meanwhile. At worst the stub then leads to the interpreter's
 * entry, which goes on in the baseline code. */
void code_cache_install_baseline(Code *code, const Baseline *baseline, void *entry) {
    Unit *unit = code->unit;
    cache.used_bytes += code->linked.bytes;
    cache.baseline_bytes += code->linked.bytes;
    admit(code);
    unit->baseline = baseline;
    if (entry)
        unit->lower_entry = entry;
    if (!unit->code)
        point_at(unit, NULL);
}

bool code_cache_invalidate(Code *code) {
    if (atomic_exchange(&code->invalidated, true))
        return false;
    point_at(code->unit, NULL);
    retire(code);
    return true;
}

static void note_reference(uintptr_t place, uintptr_t address) {
    for (Code *code = vm.newest_code; code; code = code->older)
        if (code->state == CODE_NOT_ENTRANT && code_contains(code, address) &&
            place - (uintptr_t)code >= sizeof *code)
            code->is_referenced = true;
}

/* Whatever will go on in a piece of code, be it a caller, a coroutine or a copy of a stack, must
 * keep an address in it. Not inlined, so that the addresses in its own frame can be left out. */
__attribute__((noinline)) static bool find_references(Urgency urgency) {
    const void *ignored[1 + MOST_COMPILERS] = {stack_unused_room()};
    for (unsigned index = 0; index < MOST_COMPILERS; index++)
        ignored[1 + index] = vm.exchanges[index];
    Search search = {.lowest = UINTPTR_MAX,
                     .found = note_reference,
                     .most_bytes = SEARCHED_BYTES[urgency],
                     .ignored_mappings = ignored,
                     .ignored_count = 1 + MOST_COMPILERS,
                     .own_frame = __builtin_frame_address(0)};
    for (Code *code = vm.newest_code; code; code = code->older) {
        if (code->state != CODE_NOT_ENTRANT)
            continue;
        uintptr_t start = (uintptr_t)code->linked.entry, end = start + code->linked.bytes;
        search.lowest = smaller(search.lowest, start);
        search.highest = end > search.highest ? end : search.highest;
        code->is_referenced = false;
    }
    return search.highest && search_memory(&search);
}

/* Another thread's registers cannot be searched. */
static bool can_search(void) {
    return threads_in_program() == 1;
}

void code_cache_sweep(Urgency urgency) {
    /* Ever more seldom, since a large program retires code by the hundred. */
    if (urgency == SWEEP_IF_CHEAP &&
        (!cache.retired_count || cache.retired_count < 2 * cache.retired_at_sweep))
        return;
    cache.retired_at_sweep = cache.retired_count;
    if (!can_search() || !find_references(urgency))
        return;
    for (Code *code = vm.newest_code; code; code = code->older) {
        if (code->state != CODE_NOT_ENTRANT || code->is_referenced)
            continue;
        code->state = CODE_ZOMBIE;
        events_retired(code, CODE_ZOMBIE);
        unwind_remove(code);
        linker_release(&code->linked);
        cache.used_bytes -= code->linked.bytes;
    }
}

bool code_cache_has_room(void) {
    return !cache.is_full;
}

size_t code_cache_bytes(void) {
    return cache.used_bytes;
}

EXPORTED unsigned aotjit_vm_changes(void) {
    return cache.changes;
}
