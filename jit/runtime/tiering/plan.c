#include "jit/runtime/tiering/plan.h"

#include "jit/runtime/code/code_cache.h"
#include "jit/runtime/tiering/heat.h"

enum {
    LONGEST_CLIMB = 12,
    STRIKES_FOR_BRANCHES = 3,
    STRIKES_FOR_ANY_GUARD = 12,
    HUGE_FRAME_SLOTS = (256 << 10) / sizeof(Slot),
};

/* In instructions. */
enum {
    FIXED_COST = 100,                      /* what any compile costs, however small */
    LARGE_FUNCTION = 2 * HOT_INLINE_LIMIT, /* its final code is long in coming */
    HUGE_FUNCTION = 3000,                  /* too slow to compile for a guess to fail twice */
};

static const Settings *const settings = &vm.options.settings;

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

/* Hot code is best compiled as part of the outermost unit around it that keeps being entered. One
 * compile then does what would take one for each level of nesting. */
static Unit *outermost(Unit *unit) {
    for (int steps = 0; steps < LONGEST_CLIMB; steps++) {
        Unit *outer = enclosing(unit);
        if (!outer || !unit_can_improve(outer) || RELAXED_LOAD(unit_counter(outer)->count) < 2)
            break;
        unit = outer;
    }
    return unit;
}

static bool is_wanted(Unit *unit) {
    return heat_wants_code(unit) && !(vm.options.background && heat_is_stale(unit));
}

/* What a compile gains for the time that it takes. A loop is reckoned at half, since its code is of
 * use only until its function has some. */
static uint64_t urgency(Unit *unit) {
    return heat_of(unit) * FIXED_COST / (FIXED_COST + unit_size(unit)) >>
           (unit_loop(unit) != NO_INDEX);
}

/* Leaving for a lower tier takes a second frame, except from OSR code. */
static bool has_room_to_exit(const Unit *unit) {
    return unit_loop(unit) != NO_INDEX || info_of(unit)->frame_slots < HUGE_FRAME_SLOTS;
}

static Plan plan_for(Unit *unit) {
    return (Plan){unit, outermost(unit),
                  .level = settings->mode == MODE_QUICK ? LEVEL_QUICK : LEVEL_OPTIMISED};
}

Plan plan_next(Unit *waiting) {
    Unit *best = waiting;
    for (Unit *unit = waiting; unit; unit = unit->next_queued) {
        if (!is_wanted(unit) || !code_cache_has_room())
            return (Plan){.requested = unit};
        if (urgency(unit) > urgency(best))
            best = unit;
    }
    return plan_for(best);
}

CompileRequest plan_request(Plan plan) {
    uint32_t strikes = RELAXED_LOAD(plan.unit->strikes);
    bool is_huge = info_of(plan.unit)->instruction_count > HUGE_FUNCTION;
    bool speculate = settings->speculate && settings->mode != MODE_EAGER &&
                     plan.level == LEVEL_OPTIMISED && has_room_to_exit(plan.unit) &&
                     strikes < (is_huge ? 1 : STRIKES_FOR_ANY_GUARD);
    return (CompileRequest){
        .function = unit_function(plan.unit),
        .loop = unit_loop(plan.unit),
        .level = plan.level,
        .polls = (Polls)settings->safepoints,
        .has_profile = settings->mode != MODE_EAGER,
        .inline_calls = settings->inline_calls,
        .speculate = speculate,
        .drop_branches = speculate && !is_huge && strikes < STRIKES_FOR_BRANCHES,
        .stress = settings->stress_period != 0,
        .verify_each = settings->verify_each,
        .disabled_passes = settings->disabled_passes,
    };
}
