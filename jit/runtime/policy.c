#include "jit/runtime/policy.h"

#include "jit/runtime/code_cache.h"
#include "jit/runtime/events.h"
#include "jit/runtime/queue.h"
#include "jit/runtime/system.h"

#include <errno.h>

enum {
    LONGEST_QUANTUM = 1024,   /* counts between two looks at the clock */
    LOOK_NS = 20 * NS_PER_US, /* between two looks at the queue, by code that is in it */
    /* Starting the compiler and stopping it would add a third to a shorter life. */
    YOUNG_PROCESS_NS = NS_PER_MS,
    REPROFILE_NS = NS_PER_MS,
    STALE_COUNTS = 200000, /* elsewhere, since it was last seen: then it has stopped running */
    LONG_QUEUE = 8,
    LARGEST_CALLER = 2 * HOT_INLINE_LIMIT,
    LONGEST_CLIMB = 12,
    INVALIDATIONS_FOR_BRANCHES = 3,
    INVALIDATIONS_FOR_ANY_GUARD = 12,
    HUGE_FUNCTION = 3000, /* instructions: too slow to compile for a guess to fail twice */
    HUGE_FRAME_SLOTS = (256 << 10) / sizeof(Slot),
    AGEING_SHIFT = 8,
};

static const Settings *const settings = &vm.options.settings;
static _Atomic uint64_t all_counts;

static uint64_t smaller(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static bool profiles_in_quick_code(void) {
    return settings->quick_threshold < settings->opt_threshold;
}

static uint64_t final_threshold(const Unit *unit) {
    if (unit_loop(unit) != NO_INDEX)
        return settings->osr_threshold;
    return settings->mode == MODE_QUICK ? settings->quick_threshold : settings->opt_threshold;
}

/* The heat at which the unit needs better code than it has. */
static uint64_t next_threshold(Unit *unit) {
    if (unit_level(unit) == LEVEL_PROFILING || !profiles_in_quick_code())
        return final_threshold(unit);
    return smaller(settings->quick_threshold, final_threshold(unit));
}

/* Heat halves with each half-life, so code that runs steadily but seldom never gets hot. */
static uint32_t add_heat(Unit *unit, uint64_t amount, uint64_t now_ns) {
    uint64_t heat = RELAXED_LOAD(unit->heat), decayed_ns = RELAXED_LOAD(unit->decayed_ns);
    uint64_t half_life_ns = vm.options.decay_ms * NS_PER_MS;
    if (half_life_ns && now_ns >= decayed_ns + half_life_ns) {
        uint64_t periods = (now_ns - decayed_ns) / half_life_ns;
        heat >>= smaller(periods, 32);
        RELAXED_STORE(unit->decayed_ns, heat ? decayed_ns + periods * half_life_ns : now_ns);
    }
    RELAXED_STORE(unit->heat, (uint32_t)smaller(heat + amount, UINT32_MAX));
    return RELAXED_LOAD(unit->heat);
}

/* Back edges heat their function too, which is then compiled at its next call. */
static void heat_function(const Unit *loop, uint64_t amount, uint64_t now_ns) {
    Unit *function = function_unit(unit_function(loop));
    if (add_heat(function, amount, now_ns) >= next_threshold(function))
        counter_expire(unit_counter(function));
}

static bool can_compile(Unit *unit) {
    Word loop = unit_loop(unit);
    return !level_is_final(unit_level(unit)) && !RELAXED_LOAD(unit->abandoned) &&
           (loop == NO_INDEX || (settings->osr && aotjit_loops[loop].enterable));
}

static bool should_wait(Unit *unit, uint64_t now_ns) {
    bool is_in_a_hurry = vm.options.cache_directory || next_threshold(unit) < DEFAULT_THRESHOLD;
    bool is_young = now_ns < vm.started_ns + YOUNG_PROCESS_NS && !is_in_a_hurry;
    return vm.options.background && (is_young || now_ns < RELAXED_LOAD(unit->quiet_ns));
}

/* Code is installed only at a look, so those must come often however slowly the counts go. */
static uint64_t waiting_quantum(uint64_t last_quantum, uint64_t now_ns) {
    static Time looked_ns;
    uint64_t gap_ns = now_ns - RELAXED_LOAD(looked_ns);
    RELAXED_STORE(looked_ns, now_ns);
    return last_quantum * LOOK_NS / (gap_ns | 1);
}

static void look_again_after(Counter *counter, uint64_t quantum) {
    RELAXED_STORE(counter->limit,
                  RELAXED_LOAD(counter->count) + 1 + (uint32_t)smaller(quantum, LONGEST_QUANTUM));
}

static void counted(Unit *unit) {
    Counter *counter = unit_counter(unit);
    uint32_t count = RELAXED_LOAD(counter->count);
    uint64_t threshold = next_threshold(unit);
    look_again_after(counter, threshold / 8);
    if (settings->mode == MODE_INTERP)
        return;

    /* Threads lose each other's counts, so a counter can seem to go back. */
    int32_t change = (int32_t)(count - RELAXED_LOAD(unit->counted));
    uint64_t amount = change > 0 ? (uint64_t)change : 0, now_ns = clock_now_ns();
    RELAXED_STORE(unit->counted, count);
    RELAXED_ADD(all_counts, amount);
    RELAXED_STORE(unit->last_seen, RELAXED_LOAD(all_counts));
    if (unit_loop(unit) != NO_INDEX)
        heat_function(unit, amount, now_ns);
    if (add_heat(unit, amount, now_ns) >= threshold && can_compile(unit) &&
        !should_wait(unit, now_ns) && code_cache_has_room())
        queue_request(unit);
    if (RELAXED_LOAD(unit->queued))
        look_again_after(counter, waiting_quantum(amount, now_ns));
}

static bool is_listening(void) {
    return vm.units && !system_is_in_vm;
}

static void consult(Unit *unit) {
    int saved_errno = errno;
    aotjit_safepoint();
    code_cache_sweep();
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

OsrEntry policy_loop_entry(Word loop) {
    aotjit_back_edges_counted(loop);
    Code *code = is_listening() ? loop_unit(loop)->code : NULL;
    if (!code)
        return NULL;
    /* OSR code counts nothing, but the loop is known to be hot. */
    if (level_is_final(code->level))
        heat_function(code->unit, final_threshold(code->unit), clock_now_ns());
    if (!atomic_exchange(&code->entered, true))
        events_osr_entry(code);
    return (OsrEntry)code->linked.entry;
}

static void rest(Unit *unit, uint64_t until_ns) {
    RELAXED_STORE(unit->heat, 0);
    RELAXED_STORE(unit->quiet_ns, until_ns);
}

static void rest_with_loops(Word function, uint64_t until_ns) {
    rest(function_unit(function), until_ns);
    for (Word loop = aotjit_functions[function].first_loop;
         loop < aotjit_loops_length && aotjit_loops[loop].function == function; loop++)
        rest(loop_unit(loop), until_ns);
}

static bool is_inside(Word inner, Word outer) {
    do
        inner = aotjit_loops[inner].parent;
    while (inner != outer && inner != NO_INDEX);
    return inner == outer;
}

static void rest_inner_loops(Word outer, uint64_t until_ns) {
    for (Word loop = outer + 1;
         loop < aotjit_loops_length && aotjit_loops[loop].function == aotjit_loops[outer].function;
         loop++)
        if (is_inside(loop, outer))
            rest(loop_unit(loop), until_ns);
}

/* What happens from now on should outweigh the past, but what has happened is not forgotten. */
static void age_profile(Word function) {
    const FunctionInfo *info = &aotjit_functions[function];
    for (Count *count = &aotjit_counts[info->first_count];
         count < &aotjit_counts[info->first_count + info->count_length]; count++)
        if (RELAXED_LOAD(*count))
            RELAXED_STORE(*count, (RELAXED_LOAD(*count) >> AGEING_SHIFT) + 1);
    for (Word site = info->first_site; site < info->first_site + info->site_length; site++)
        for (int i = 0; i < SITE_VALUES; i++)
            RELAXED_STORE(aotjit_sites[site].counts[i],
                          RELAXED_LOAD(aotjit_sites[site].counts[i]) != 0);
}

void policy_start_over(const Code *code) {
    uint64_t until_ns = clock_now_ns() + REPROFILE_NS;
    RELAXED_ADD(code->unit->invalidations, 1);
    for (uint32_t i = 0; i <= code->compiled->inlined_count; i++) {
        Word function = i ? compiled_inlined(code->compiled)[i - 1] : unit_function(code->unit);
        age_profile(function);
        rest_with_loops(function, until_ns);
    }
}

/* What the new code covers may go on in the interpreter until its caller comes round again. That is
 * cheaper to wait for than to compile for, unless it takes about as long as a compile. */
void policy_installed(const Code *code, uint64_t compile_ns) {
    if (code->level == LEVEL_COUNTING)
        RELAXED_STORE(code->unit->heat, RELAXED_LOAD(code->unit->heat) / 2);
    if (!level_is_final(code->level))
        return;
    uint64_t until_ns = clock_now_ns() + compile_ns;
    Word loop = unit_loop(code->unit);
    if (loop == NO_INDEX)
        rest_with_loops(unit_function(code->unit), until_ns);
    else
        rest_inner_loops(loop, until_ns);
    for (uint32_t i = 0; i < code->compiled->inlined_count; i++)
        rest_with_loops(compiled_inlined(code->compiled)[i], until_ns);
}

/* The unit whose code would contain that of `unit`, or NULL. */
static Unit *enclosing(const Unit *unit) {
    Word function = unit_function(unit), loop = unit_loop(unit);
    if (loop != NO_INDEX) {
        Word parent = aotjit_loops[loop].parent;
        return parent == NO_INDEX ? function_unit(function) : loop_unit(parent);
    }
    const FunctionInfo *info = &aotjit_functions[function];
    Word caller = RELAXED_LOAD(aotjit_calls[function].caller) - 1;
    bool would_inline = settings->inline_calls && settings->mode != MODE_QUICK && info->inlinable &&
                        info->instruction_count <= HOT_INLINE_LIMIT;
    if (!would_inline || caller == NO_INDEX ||
        aotjit_functions[caller].instruction_count > LARGEST_CALLER)
        return NULL;
    return function_unit(caller);
}

/* Hot code is best compiled as part of the outermost unit around it that keeps being entered. One
 * compile then does what would take one for each level of nesting. */
static Unit *outermost(Unit *unit) {
    for (int steps = 0; steps < LONGEST_CLIMB; steps++) {
        Unit *outer = enclosing(unit);
        if (!outer || !can_compile(outer) || RELAXED_LOAD(unit_counter(outer)->count) < 2)
            break;
        unit = outer;
    }
    return unit;
}

static bool is_wanted(Unit *unit) {
    bool is_stale = vm.options.background &&
                    RELAXED_LOAD(unit->last_seen) + STALE_COUNTS < RELAXED_LOAD(all_counts);
    return can_compile(unit) && !is_stale && RELAXED_LOAD(unit->heat) >= next_threshold(unit);
}

static bool is_ripe(Unit *unit) {
    return RELAXED_LOAD(unit->heat) >= final_threshold(unit);
}

/* A quick threshold above the other one turns the quick tier off. */
static bool is_long(Unit *waiting) {
    if (settings->quick_threshold > settings->opt_threshold)
        return false;
    const Unit *compiles[LONG_QUEUE];
    unsigned count = 0;
    for (Unit *unit = waiting; unit && count < LONG_QUEUE; unit = unit->next_queued) {
        if (!is_wanted(unit) || !is_ripe(unit))
            continue;
        compiles[count] = function_unit(unit_function(outermost(unit)));
        unsigned first = 0;
        while (compiles[first] != compiles[count])
            first++;
        count += first == count;
    }
    return count == LONG_QUEUE;
}

/* Hottest first, but functions before loops, and in a long queue what has no code at all. */
static uint64_t urgency(Unit *unit, bool queue_is_long) {
    bool is_function = unit_loop(unit) == NO_INDEX;
    return (uint64_t)(queue_is_long && is_function && !unit->code) << 33 |
           (uint64_t)is_function << 32 | RELAXED_LOAD(unit->heat);
}

/* Leaving for the interpreter takes a second frame, except from OSR code. */
static bool has_room_to_exit(const Unit *unit) {
    return unit_loop(unit) != NO_INDEX ||
           aotjit_functions[unit_function(unit)].frame_slots < HUGE_FRAME_SLOTS;
}

/* The interpreter profiles too, so level 3 would normally only delay level 4. */
static Plan plan_for(Unit *unit, bool queue_is_long) {
    bool is_function = unit_loop(unit) == NO_INDEX;
    Level level = LEVEL_OPTIMISED;
    if (settings->mode == MODE_QUICK)
        level = LEVEL_QUICK;
    else if (!has_room_to_exit(unit))
        level = LEVEL_OPTIMISED;
    else if (queue_is_long && is_function && !unit->code)
        level = LEVEL_COUNTING;
    else if (unit_level(unit) == LEVEL_COUNTING || !is_ripe(unit))
        level = LEVEL_PROFILING;
    Unit *compiled = level_is_final(level) ? outermost(unit) : unit;
    if (settings->mode != MODE_EAGER && aotjit_functions[unit_function(compiled)].trivial)
        level = LEVEL_QUICK;
    return (Plan){unit, compiled, level};
}

Plan policy_plan(Unit *waiting) {
    bool queue_is_long = is_long(waiting);
    Unit *best = waiting;
    for (Unit *unit = waiting; unit; unit = unit->next_queued) {
        if (!is_wanted(unit) || !code_cache_has_room())
            return (Plan){.requested = unit};
        if (urgency(unit, queue_is_long) > urgency(best, queue_is_long))
            best = unit;
    }
    return plan_for(best, queue_is_long);
}

CompileRequest policy_request(Plan plan) {
    uint32_t invalidations = RELAXED_LOAD(plan.unit->invalidations);
    bool is_huge = aotjit_functions[unit_function(plan.unit)].instruction_count > HUGE_FUNCTION;
    bool speculate = settings->speculate && settings->mode != MODE_EAGER &&
                     plan.level == LEVEL_OPTIMISED && has_room_to_exit(plan.unit) &&
                     invalidations < (is_huge ? 1 : INVALIDATIONS_FOR_ANY_GUARD);
    return (CompileRequest){
        .function = unit_function(plan.unit),
        .loop = unit_loop(plan.unit),
        .level = plan.level,
        .polls = (Polls)settings->safepoints,
        .has_profile = settings->mode != MODE_EAGER,
        .inline_calls = settings->inline_calls,
        .speculate = speculate,
        .drop_branches = speculate && !is_huge && invalidations < INVALIDATIONS_FOR_BRANCHES,
        .stress = settings->stress_period != 0,
    };
}
