/* The state that the whole runtime shares.
 *
 * The runtime runs on the program's threads, perhaps inside a signal handler or the program's own
 * allocator, so once it has started it does not call malloc. */
#pragma once

#include "jit/common/clock.h"
#include "jit/common/exits.h"
#include "jit/runtime/state/linked_code.h"
#include "jit/runtime/state/options.h"
#include "jit/runtime/state/tables.h"

/* The runtime's other symbols are hidden from the program, which may use the same names. */
#define EXPORTED __attribute__((visibility("default")))
/* Stands in for a library's function of the same name, unless the program has its own. */
#define INTERPOSED EXPORTED __attribute__((weak))

typedef _Atomic uint64_t Time; /* CLOCK_MONOTONIC, in ns */

typedef enum CodeState { CODE_ALIVE, CODE_NOT_ENTRANT, CODE_ZOMBIE } CodeState;

/* The outcome of one compile. Only the holder of the lock changes what is not atomic. */
typedef struct Code {
    struct Unit *unit;
    uint32_t id;
    Level level;
    _Atomic CodeState state;
    atomic_bool entered, invalidated;
    bool is_narrow;     /* made while much else was waiting */
    bool is_outdated;   /* by a reload */
    bool is_referenced; /* as the last sweep found */
    bool is_registered; /* with libgcc's unwinder */
    LinkedCode linked;
    const Compiled *compiled; /* NULL for baseline code; its object only for the disk cache */
    struct Code *older;
} Code;

typedef struct Baseline Baseline;

/* What can be compiled: a function, or a loop for OSR. */
typedef struct Unit {
    _Atomic(Code *) code;               /* from LLVM; NULL if there is none */
    _Atomic(const Baseline *) baseline; /* a function's serves its loops too */
    _Atomic(void *) lower_entry;        /* where a function's stub leads while it has no `code` */
    Count lacks_baseline;               /* it could not be made */
    Count counted;                      /* its Counter when `heat` was last brought up to date */
    _Atomic uint64_t heat;
    _Atomic uint64_t decayed_ns; /* the start of the current half-life, in CPU time */
    /* The sum of all units' heat when it was last seen to run, and how much that had grown. */
    _Atomic uint64_t last_seen, interval;
    _Atomic uint64_t heat_before_stopgap;
    Count osr_runs;  /* of a loop's code, now under way. Threads and longjmp make it inexact */
    Time quiet_ns;   /* it may not be queued before this */
    Count strikes;   /* against it, for failed guards */
    Count abandoned; /* a compile of it failed */
    Count queued;
    uint64_t last_serial; /* of the code that it last had from a server; goes with the lock */
    struct Unit *next_queued;
    /* These serve `reload`. */
    Entry *stub_entry;       /* through which a function's stub jumps */
    uint32_t count_at_look;  /* a replaced loop's, when the watcher last looked */
    bool is_known_to_run_on; /* a replaced function, of which there has been a warning */
} Unit;

typedef struct Vm {
    Options options;
    uint64_t started_ns;
    Time born_ns; /* the same, or when this process was forked */
    /* The program waits for each compile, and the compiler ends before it goes on. */
    atomic_bool compiler_is_brief;
    _Atomic(struct Exchange *) exchanges[MOST_COMPILERS]; /* the memory shared with each, or NULL */
    Unit *units; /* the functions', then the loops'; NULL until the VM has started */
    Guest guest;
    _Atomic(Code *) newest_code; /* and through `older` all that there has been */
} Vm;

extern Vm vm;

static inline uint64_t smaller(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static inline const char *function_name(Word function) {
    return aotjit_strings + aotjit_functions[function].name;
}

/* The index by which it is called. */
static inline Word function_identity(Word function) {
    return aotjit_versions_length ? aotjit_versions[function].identity : function;
}

/* False once a reload has replaced it. */
static inline bool function_is_current(Word function) {
    return !aotjit_versions_length ||
           aotjit_versions[function_identity(function)].current == function;
}

static inline Unit *function_unit(Word function) {
    return &vm.units[function];
}

static inline Unit *loop_unit(Word loop) {
    return &vm.units[tables_capacities.functions + loop];
}

/* `loop` may be NO_INDEX. */
static inline Unit *unit_for(Word function, Word loop) {
    return loop == NO_INDEX ? function_unit(function) : loop_unit(loop);
}

/* NO_INDEX for a function's unit. */
static inline Word unit_loop(const Unit *unit) {
    return unit < loop_unit(0) ? NO_INDEX : (Word)(unit - loop_unit(0));
}

static inline Word unit_function(const Unit *unit) {
    return unit_loop(unit) == NO_INDEX ? (Word)(unit - vm.units)
                                       : aotjit_loops[unit_loop(unit)].function;
}

/* In instructions. */
static inline Word unit_size(const Unit *unit) {
    return unit_loop(unit) == NO_INDEX ? aotjit_functions[unit_function(unit)].instruction_count
                                       : aotjit_loops[unit_loop(unit)].instruction_count;
}

static inline Counter *unit_counter(const Unit *unit) {
    return unit_loop(unit) == NO_INDEX ? &aotjit_calls[unit_function(unit)].counter
                                       : &aotjit_loop_states[unit_loop(unit)].counter;
}

/* Quick code that stands in until there is time for level 4. */
static inline bool code_is_stopgap(const Code *code) {
    return code->level == LEVEL_QUICK && vm.options.settings.mode == MODE_TIERED;
}

/* Whether it could yet get better code from LLVM. */
static inline bool unit_can_improve(Unit *unit) {
    const Settings *settings = &vm.options.settings;
    const Code *code = unit->code;
    Word loop = unit_loop(unit);
    return (!code || code_is_stopgap(code)) && !RELAXED_LOAD(unit->abandoned) &&
           settings->mode != MODE_BASELINE && settings->mode != MODE_INTERP &&
           (loop == NO_INDEX || (settings->osr && aotjit_loops[loop].enterable));
}

/* Makes the next call or back edge hand control to the VM. */
static inline void counter_expire(Counter *counter) {
    RELAXED_STORE(counter->limit, RELAXED_LOAD(counter->count));
}

/* To or from a profile, which other threads may be updating. */
static inline void counts_copy(Count *to, const Count *from, size_t bytes) {
    for (size_t i = 0; i < bytes / sizeof(Count); i++)
        RELAXED_STORE(to[i], RELAXED_LOAD(from[i]));
}
