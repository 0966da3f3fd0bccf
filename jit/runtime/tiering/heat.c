#include "jit/runtime/tiering/heat.h"

#include "jit/runtime/system/process.h"
#include "jit/runtime/tiering/profile.h"

enum {
    INSTRUCTIONS_PER_HEAT = 16,
    /* A threshold counts once more for each so many instructions that there are to compile. */
    INSTRUCTIONS_PER_BASELINE_THRESHOLD = 1000,
    INSTRUCTIONS_PER_THRESHOLD = 250,
    OSR_ENTRY_HEAT = 16,
    STALE_HEAT = 400000,
    STALE_INTERVALS = 8,
    REPROFILE_NS = NS_PER_MS,
    CLOCK_READING_NS = NS_PER_MS, /* the CPU clock takes a system call */
};

static const Settings *const settings = &vm.options.settings;

static struct {
    _Atomic uint64_t all_heat;
    Time read_ns;                     /* when the CPU clock was last read */
    _Atomic uint64_t cpu_ns, work_ns; /* what it said; and the same, but a fork does not reset it */
} program;

uint32_t heat_per_count(const Unit *unit) {
    Word cost = unit_loop(unit) == NO_INDEX ? aotjit_functions[unit_function(unit)].cost
                                            : aotjit_loops[unit_loop(unit)].cost;
    return cost > INSTRUCTIONS_PER_HEAT ? cost / INSTRUCTIONS_PER_HEAT : 1;
}

static uint64_t final_threshold(const Unit *unit) {
    uint64_t threshold = unit_loop(unit) != NO_INDEX    ? settings->osr_threshold
                         : settings->mode == MODE_QUICK ? settings->quick_threshold
                                                        : settings->opt_threshold;
    return threshold * (1 + unit_size(unit) / INSTRUCTIONS_PER_THRESHOLD);
}

static uint64_t baseline_threshold(Word function) {
    const Unit *unit = function_unit(function);
    if (settings->baseline_threshold == UINT64_MAX || unit->baseline ||
        RELAXED_LOAD(unit->lacks_baseline))
        return UINT64_MAX;
    return settings->baseline_threshold *
           (1 + unit_size(unit) / INSTRUCTIONS_PER_BASELINE_THRESHOLD);
}

static uint64_t open_threshold(Unit *unit) {
    return unit_can_improve(unit) && !unit->code ? final_threshold(unit) : UINT64_MAX;
}

uint64_t heat_needed(Unit *unit) {
    Word function = unit_function(unit);
    return smaller(baseline_threshold(function),
                   smaller(open_threshold(unit), open_threshold(function_unit(function))));
}

bool heat_wants_baseline(Word function) {
    return RELAXED_LOAD(function_unit(function)->heat) >= baseline_threshold(function);
}

bool heat_wants_code(Unit *unit) {
    return heat_of(unit) >= open_threshold(unit);
}

bool heat_is_stale(Unit *unit) {
    uint64_t patience = STALE_HEAT + STALE_INTERVALS * RELAXED_LOAD(unit->interval);
    return RELAXED_LOAD(unit->last_seen) + patience < RELAXED_LOAD(program.all_heat);
}

static void read_cpu_clock(uint64_t now_ns) {
    if (!vm.options.decay_ms ||
        now_ns < smaller(RELAXED_LOAD(program.read_ns), now_ns) + CLOCK_READING_NS)
        return;
    RELAXED_STORE(program.read_ns, now_ns);
    uint64_t cpu_ns = process_is_sealed() ? 0 : clock_read_ns(CLOCK_PROCESS_CPUTIME_ID);
    RELAXED_ADD(program.work_ns,
                cpu_ns - smaller(cpu_ns, atomic_exchange(&program.cpu_ns, cpu_ns)));
}

uint64_t heat_of(Unit *unit) {
    uint64_t heat = RELAXED_LOAD(unit->heat), decayed_ns = RELAXED_LOAD(unit->decayed_ns);
    uint64_t half_life_ns = vm.options.decay_ms * NS_PER_MS,
             work_ns = RELAXED_LOAD(program.work_ns);
    if (half_life_ns && work_ns >= decayed_ns + half_life_ns) {
        uint64_t periods = (work_ns - decayed_ns) / half_life_ns;
        heat >>= smaller(periods, 32);
        RELAXED_STORE(unit->decayed_ns, heat ? decayed_ns + periods * half_life_ns : work_ns);
        RELAXED_STORE(unit->heat, heat);
    }
    return heat;
}

static void add_heat(Unit *unit, uint64_t amount) {
    RELAXED_STORE(unit->heat, heat_of(unit) + amount);
}

/* Back edges heat their function too, which is then compiled at its next call. */
static void heat_function(const Unit *loop, uint64_t amount) {
    Unit *function = function_unit(unit_function(loop));
    add_heat(function, amount);
    if (heat_wants_code(function) && !RELAXED_LOAD(function->queued))
        counter_expire(unit_counter(function));
}

static void note_seen(Unit *unit) {
    uint64_t now = RELAXED_LOAD(program.all_heat), before = RELAXED_LOAD(unit->last_seen);
    RELAXED_STORE(unit->interval, before ? now - smaller(before, now) : 0);
    RELAXED_STORE(unit->last_seen, now);
}

uint64_t heat_update(Unit *unit, uint64_t now_ns) {
    read_cpu_clock(now_ns);
    /* Threads lose each other's counts, so a counter can seem to go back. */
    uint32_t count = RELAXED_LOAD(unit_counter(unit)->count);
    int32_t change = (int32_t)(count - RELAXED_LOAD(unit->counted));
    uint64_t counts = change > 0 ? (uint64_t)change : 0, amount = counts * heat_per_count(unit);
    RELAXED_STORE(unit->counted, count);
    RELAXED_ADD(program.all_heat, amount);
    note_seen(unit);
    if (unit_loop(unit) != NO_INDEX) {
        heat_function(unit, amount);
        RELAXED_STORE(function_unit(unit_function(unit))->last_seen, RELAXED_LOAD(unit->last_seen));
    }
    add_heat(unit, amount);
    return counts;
}

void heat_note_osr_entry(const Code *code) {
    heat_function(code->unit, code->is_narrow ? OSR_ENTRY_HEAT : final_threshold(code->unit));
}

static void rest(Unit *unit, uint64_t until_ns) {
    RELAXED_STORE(unit->heat, 0);
    RELAXED_STORE(unit->quiet_ns, until_ns);
}

/* Every loop is inside NO_INDEX. */
static bool is_inside(Word inner, Word outer) {
    do
        inner = aotjit_loops[inner].parent;
    while (inner != outer && inner != NO_INDEX);
    return inner == outer;
}

static void rest_loops_inside(Word function, Word outer, uint64_t until_ns) {
    for (Word loop = aotjit_functions[function].first_loop;
         loop < aotjit_loops_length && aotjit_loops[loop].function == function; loop++)
        if (is_inside(loop, outer))
            rest(loop_unit(loop), until_ns);
}

static void rest_with_loops(Word function, uint64_t until_ns) {
    rest(function_unit(function), until_ns);
    rest_loops_inside(function, NO_INDEX, until_ns);
}

/* A function's own heat includes its loops' already. */
static uint64_t heat_with_loops(Unit *unit) {
    uint64_t heat = heat_of(unit);
    Word outer = unit_loop(unit);
    for (Word loop = outer + 1; outer != NO_INDEX && loop < aotjit_loops_length &&
                                aotjit_loops[loop].function == unit_function(unit);
         loop++)
        heat += is_inside(loop, outer) ? heat_of(loop_unit(loop)) : 0;
    return heat;
}

/* What new code covers may go on in a lower tier until its caller comes round again. That is
 * cheaper to wait for than to compile for, unless it takes about as long as a compile. */
void heat_note_installed(const Code *code, uint64_t compile_ns) {
    Unit *unit = code->unit;
    uint64_t until_ns = clock_now_ns() + compile_ns;
    uint64_t heat = heat_with_loops(unit);
    if (code_is_stopgap(code))
        unit->heat_before_stopgap = 1 + heat;
    Unit *function = function_unit(unit_function(unit));
    if (code->is_narrow)
        RELAXED_STORE(function->heat, heat_of(function) - smaller(heat, heat_of(function)));
    rest(unit, until_ns);
    rest_loops_inside(unit_function(unit), unit_loop(unit), until_ns);
    /* A large program has other callers of them. */
    for (uint32_t i = 0; !code_is_stopgap(code) && i < code->compiled->inlined_count; i++)
        rest_with_loops(compiled_inlined(code->compiled)[i], until_ns);
}

void heat_start_over(const Code *code) {
    uint64_t until_ns = clock_now_ns() + REPROFILE_NS;
    for (uint32_t i = 0; i <= code->compiled->inlined_count; i++) {
        Word function = i ? compiled_inlined(code->compiled)[i - 1] : unit_function(code->unit);
        profile_age(function);
        rest_with_loops(function, until_ns);
    }
}
