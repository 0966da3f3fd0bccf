#include "jit/runtime/tiering/heat.h"

#include "jit/runtime/tiering/profile.h"

enum {
    LUKEWARM_SHARE = 16, /* of the threshold */
    STALE_COUNTS = 200000,
    REPROFILE_NS = NS_PER_MS,
};

static const Settings *const settings = &vm.options.settings;

static struct {
    _Atomic uint64_t all_counts;
    atomic_bool admits_lukewarm;
} program;

static uint64_t final_threshold(const Unit *unit) {
    if (unit_loop(unit) != NO_INDEX)
        return settings->osr_threshold;
    return settings->mode == MODE_QUICK ? settings->quick_threshold : settings->opt_threshold;
}

uint64_t heat_needed(Unit *unit) {
    uint64_t needed = final_threshold(unit);
    if (unit->code)
        return needed;
    if (settings->quick_threshold < settings->opt_threshold)
        needed = smaller(needed, settings->quick_threshold);
    if (RELAXED_LOAD(program.admits_lukewarm) && unit_loop(unit) == NO_INDEX)
        needed = smaller(needed, settings->opt_threshold / LUKEWARM_SHARE);
    return needed;
}

bool heat_wants_code(Unit *unit) {
    return RELAXED_LOAD(unit->heat) >= heat_needed(unit) && unit_can_improve(unit);
}

bool heat_is_ripe(Unit *unit) {
    return RELAXED_LOAD(unit->heat) >= final_threshold(unit);
}

bool heat_is_stale(Unit *unit) {
    return RELAXED_LOAD(unit->last_seen) + STALE_COUNTS < RELAXED_LOAD(program.all_counts);
}

void heat_admit_lukewarm(void) {
    RELAXED_STORE(program.admits_lukewarm, true);
}

bool heat_admits_lukewarm(void) {
    return RELAXED_LOAD(program.admits_lukewarm);
}

static void add_heat(Unit *unit, uint64_t amount, uint64_t now_ns) {
    uint64_t heat = RELAXED_LOAD(unit->heat), decayed_ns = RELAXED_LOAD(unit->decayed_ns);
    uint64_t half_life_ns = vm.options.decay_ms * NS_PER_MS;
    if (half_life_ns && now_ns >= decayed_ns + half_life_ns) {
        uint64_t periods = (now_ns - decayed_ns) / half_life_ns;
        heat >>= smaller(periods, 32);
        RELAXED_STORE(unit->decayed_ns, heat ? decayed_ns + periods * half_life_ns : now_ns);
    }
    RELAXED_STORE(unit->heat, (uint32_t)smaller(heat + amount, UINT32_MAX));
}

/* Back edges heat their function too, which is then compiled at its next call. */
static void heat_function(const Unit *loop, uint64_t amount, uint64_t now_ns) {
    Unit *function = function_unit(unit_function(loop));
    add_heat(function, amount, now_ns);
    if (RELAXED_LOAD(function->heat) >= heat_needed(function))
        counter_expire(unit_counter(function));
}

uint64_t heat_update(Unit *unit, uint64_t now_ns) {
    /* Threads lose each other's counts, so a counter can seem to go back. */
    uint32_t count = RELAXED_LOAD(unit_counter(unit)->count);
    int32_t change = (int32_t)(count - RELAXED_LOAD(unit->counted));
    uint64_t amount = change > 0 ? (uint64_t)change : 0;
    RELAXED_STORE(unit->counted, count);
    RELAXED_ADD(program.all_counts, amount);
    RELAXED_STORE(unit->last_seen, RELAXED_LOAD(program.all_counts));
    if (unit_loop(unit) != NO_INDEX)
        heat_function(unit, amount, now_ns);
    add_heat(unit, amount, now_ns);
    return amount;
}

void heat_note_osr_entry(const Unit *loop) {
    heat_function(loop, final_threshold(loop), clock_now_ns());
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

/* What final code covers may go on in the interpreter until its caller comes round again. That is
 * cheaper to wait for than to compile for, unless it takes about as long as a compile. */
void heat_note_installed(const Code *code, uint64_t compile_ns) {
    Unit *unit = code->unit;
    if (code->level == LEVEL_PROFILING) /* so that it runs for a while */
        RELAXED_STORE(unit->heat,
                      (uint32_t)smaller(RELAXED_LOAD(unit->heat), final_threshold(unit) / 2));
    if (!level_is_final(code->level))
        return;
    uint64_t until_ns = clock_now_ns() + compile_ns;
    rest(unit, until_ns);
    rest_loops_inside(unit_function(unit), unit_loop(unit), until_ns);
    for (uint32_t i = 0; i < code->compiled->inlined_count; i++)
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
