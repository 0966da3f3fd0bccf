#include "jit/runtime/tiering/plan.h"

#include "jit/runtime/code/code_cache.h"
#include "jit/runtime/tiering/heat.h"
#include "jit/runtime/tiering/windows.h"

enum {
    LONGEST_CLIMB = 12,
    STRIKES_FOR_BRANCHES = 3,
    STRIKES_FOR_ANY_GUARD = 12,
    HUGE_FRAME_SLOTS = (256 << 10) / sizeof(Slot),
    LARGE_PROGRAM_BYTES = 20 << 10, /* of baseline code; a backlog is then sure to come */
    UPGRADE_SHARE = 32,             /* level 4 gains about this many times less over a stopgap */
    HEAT_PER_ENTRY = 256,    /* that a loop must have for the way into its OSR code not to matter */
    INLINED_CALL_SHARE = 32, /* of a function's calls and back edges, for a stopgap to inline */
};

/* In instructions. LLVM takes about 50 microseconds for each. */
enum {
    FIXED_COST = 40, /* what any compile costs, however small */
    BACKLOG = 1500,
    LARGE_FUNCTION = 2 * HOT_INLINE_LIMIT, /* its code is long in coming */
    HUGE_FUNCTION = 3000,                  /* too slow to compile for a guess to fail twice */
};

static const Settings *const settings = &vm.options.settings;

static bool others_had_backlog;

void plan_note_backlog(void) {
    others_had_backlog = true;
}

static const FunctionInfo *info_of(const Unit *unit) {
    return &aotjit_functions[unit_function(unit)];
}

static bool is_large(const Unit *unit) {
    return info_of(unit)->instruction_count > LARGE_FUNCTION;
}

/* Only the lower tiers say who calls, so for optimised code that would be its coldest caller. */
static Unit *inlining_caller(const Unit *unit) {
    const FunctionInfo *info = info_of(unit);
    Word caller = RELAXED_LOAD(aotjit_calls[unit_function(unit)].caller) - 1;
    bool would_inline = settings->inline_calls && settings->mode != MODE_QUICK && info->inlinable &&
                        info->instruction_count <= HOT_INLINE_LIMIT;
    if (!would_inline || unit->code || caller == NO_INDEX || is_large(function_unit(caller)))
        return NULL;
    return function_unit(caller);
}

/* The unit whose code would contain that of `unit`, or NULL. */
static Unit *enclosing(const Unit *unit) {
    Word loop = unit_loop(unit);
    return loop == NO_INDEX ? inlining_caller(unit)
                            : unit_for(unit_function(unit), aotjit_loops[loop].parent);
}

static uint32_t count_of(const Unit *unit) {
    return RELAXED_LOAD(unit_counter(unit)->count);
}

/* Hot code is best compiled as part of the outermost unit around it that keeps being entered. One
 * compile then does what would take one for each level of nesting. */
static Unit *outermost(Unit *unit) {
    for (int steps = 0; steps < LONGEST_CLIMB; steps++) {
        Unit *outer = enclosing(unit);
        if (!outer || !unit_can_improve(outer) || (outer->code && !unit->code) ||
            count_of(outer) < 2)
            break;
        unit = outer;
    }
    return unit;
}

/* When time is short, a loop takes along only what is cheap, or enters it too often. */
static Unit *hot_region(Unit *unit) {
    while (unit_loop(unit) != NO_INDEX) {
        Unit *outer = enclosing(unit);
        /* A call of a large function may last, and only a loop's stopgap can be left. */
        bool is_cheap = unit_size(outer) < 2 * (unit_size(unit) + FIXED_COST) &&
                        (unit_loop(outer) != NO_INDEX || !is_large(outer));
        bool enters_often =
            (uint64_t)count_of(unit) * heat_per_count(unit) / HEAT_PER_ENTRY < count_of(outer);
        if (!unit_can_improve(outer) || outer->code || count_of(outer) < 2 ||
            !(is_cheap || enters_often))
            break;
        unit = outer;
    }
    return unit;
}

/* Of a loop's stopgap. Code for its function would not help that call. */
static bool is_running(const Unit *unit) {
    return unit->code && RELAXED_LOAD(unit->osr_runs);
}

static bool is_wanted(Unit *unit) {
    if (unit->code)
        return unit_can_improve(unit) &&
               (is_running(unit) || unit_can_improve(function_unit(unit_function(unit))));
    return heat_wants_code(unit) && !(vm.options.background && heat_is_stale(unit));
}

/* What a compile gains for the time that it takes. A stopgap does not count, so its unit keeps the
 * heat that it had. */
static uint64_t urgency(Unit *unit, const Unit *compiled) {
    uint64_t heat = unit->code ? unit->heat_before_stopgap / UPGRADE_SHARE : heat_of(unit);
    return heat * FIXED_COST / (FIXED_COST + unit_size(compiled));
}

/* With a disk cache, later processes gain most from the best code. */
static bool is_pressed(Unit *waiting) {
    if (settings->mode != MODE_TIERED || !vm.options.background || vm.options.cache_directory)
        return false;
    if (others_had_backlog || code_cache_baseline_bytes() >= LARGE_PROGRAM_BYTES)
        return true;
    uint64_t instructions = 0;
    for (Unit *unit = waiting; unit && instructions < BACKLOG; unit = unit->next_queued) {
        Unit *function = function_unit(unit_function(unit));
        bool is_counted = unit == function || (!RELAXED_LOAD(function->queued) &&
                                               aotjit_loops[unit_loop(unit)].parent == NO_INDEX);
        instructions += is_counted ? FIXED_COST + unit_size(unit) : 0;
    }
    return instructions >= BACKLOG;
}

static bool is_under_way(const Unit *unit, const Plan *under_way) {
    for (const Plan *plan = under_way; plan < under_way + MOST_COMPILERS; plan++)
        if (plan->unit &&
            (plan->requested == unit || unit_function(plan->unit) == unit_function(unit)))
            return true;
    return false;
}

/* A hybrid's native copy does as well as a stopgap. */
static bool has_fair_code(const Unit *unit) {
    return unit->code || windows_are_used();
}

Plan plan_next(Unit *waiting, const Plan *under_way) {
    for (Unit *unit = waiting; unit; unit = unit->next_queued)
        if ((!is_wanted(unit) || !code_cache_has_room()) && !is_under_way(unit, under_way))
            return (Plan){.requested = unit};
    Plan best = {.is_pressed = is_pressed(waiting)};
    for (Unit *unit = waiting; unit; unit = unit->next_queued) {
        bool is_narrow = best.is_pressed && !unit->code;
        Unit *compiled = is_narrow ? hot_region(unit) : is_running(unit) ? unit : outermost(unit);
        uint64_t gain = urgency(unit, is_narrow ? compiled : unit);
        if ((!best.unit || gain > best.urgency) && !is_under_way(unit, under_way) &&
            !is_under_way(compiled, under_way))
            best = (Plan){unit, compiled, .is_pressed = best.is_pressed, .urgency = gain};
    }
    bool is_stopgap = best.unit && best.is_pressed && !has_fair_code(best.requested);
    best.level = settings->mode == MODE_QUICK || is_stopgap ? LEVEL_QUICK : LEVEL_OPTIMISED;
    return best;
}

bool plan_is_huge(Plan plan) {
    return plan.unit && unit_size(plan.unit) > HUGE_FUNCTION;
}

/* Leaving for a lower tier takes a second frame, except from OSR code. */
static bool has_room_to_exit(const Unit *unit) {
    return unit_loop(unit) != NO_INDEX || info_of(unit)->frame_slots < HUGE_FRAME_SLOTS;
}

/* A guess that fails costs its compile again, and all that waits behind it. */
static uint32_t allowed_strikes(Plan plan) {
    if (plan.is_pressed)
        return !plan_is_huge(plan) && has_fair_code(plan.requested);
    return plan_is_huge(plan) || plan.unit->heat_before_stopgap ? 1 : STRIKES_FOR_ANY_GUARD;
}

static uint32_t hot_call_count(Word function) {
    uint64_t counts = count_of(function_unit(function));
    for (Word loop = aotjit_functions[function].first_loop;
         loop < aotjit_loops_length && aotjit_loops[loop].function == function; loop++)
        counts += count_of(loop_unit(loop));
    return (uint32_t)(counts / INLINED_CALL_SHARE + 1);
}

CompileRequest plan_request(Plan plan) {
    uint32_t strikes = RELAXED_LOAD(plan.unit->strikes);
    bool speculate = settings->speculate && settings->mode != MODE_EAGER &&
                     plan.level == LEVEL_OPTIMISED && has_room_to_exit(plan.unit) &&
                     strikes < allowed_strikes(plan);
    return (CompileRequest){
        .function = unit_function(plan.unit),
        .loop = unit_loop(plan.unit),
        .level = plan.level,
        .polls = (Polls)settings->safepoints,
        .is_stopgap = plan.is_pressed && plan.level == LEVEL_QUICK,
        .is_narrow = plan.is_pressed,
        .has_profile = settings->mode != MODE_EAGER,
        .inline_calls = settings->inline_calls,
        .speculate = speculate,
        .drop_branches =
            speculate && !plan_is_huge(plan) && !plan.is_pressed && strikes < STRIKES_FOR_BRANCHES,
        .hot_call_count = plan.is_pressed ? hot_call_count(unit_function(plan.unit)) : 0,
        .stress = settings->stress_period != 0,
        .verify_each = settings->verify_each,
        .wants_lines = settings->wants_lines,
        .disabled_passes = settings->disabled_passes,
        .refusals = settings->refusals,
    };
}
