/* The program image: the tables that aotjit-cc puts into an executable, for the runtime and the
 * compiler to read. Records refer to each other by index, so that loading relocates few. */
#pragma once

#include "jit/common/inventory.h"
#include "jit/common/signature.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* The unit of bytecode, and an index into any table. */
typedef uint32_t Word;
#define NO_INDEX UINT32_MAX

/* One cell of an interpreter frame. Integers of every width are kept sign-extended, which lets
 * all widths share their comparisons. A value wider than a slot takes several in a row. */
typedef union Slot {
    int64_t i64;
    uint64_t u64;
    double f64;
    float f32;
    char *pointer;
} Slot;

/* Native code for one instruction that has no bytecode. `slots` names its result, then its
 * operands. */
typedef void (*Helper)(Slot *frame, const Word *slots, void *callee);

/* The baseline tier keeps some of a function's slots in registers. A call keeps the last few. */
enum { REGISTER_COUNT = 10, FIRST_KEPT_REGISTER = 5 };

/* A frame holds parameters, values, constants and local variables, in that order. A function
 * leaves its result at the start. */
typedef struct FunctionInfo {
    Word name;          /* in strings */
    Word native_reason; /* in strings; NO_INDEX if it has bytecode; empty for a shell */
    Word code;
    Word code_words; /* then, for each OP_count_call, the real call and a jump back */
    Word prologue;   /* in code: fills in a frame's constants and locals' addresses, then returns */
    Word frame_slots;
    Word result_slots;
    Word first_constant;            /* a slot */
    Word first_local;               /* a slot */
    Word constants;                 /* in constants */
    Word registers[REGISTER_COUNT]; /* the slot that each one stands for, or NO_INDEX */
    Signature signature;
    Word cost; /* a guess at the instructions that a call runs, outside loops and callees */
    Word bitcode;
    Word bitcode_bytes;
    Word places;
    Word place_count;
    Word instruction_count;
    Word first_loop;
    Word first_count;
    Word count_length;
    Word first_site;
    Word site_length;
    bool inlinable;
    bool unused[3];
} FunctionInfo;

typedef struct LoopInfo {
    Word function;
    Word parent; /* NO_INDEX for an outermost loop */
    Word instruction_count;
    Word cost;      /* as a function's, for one time round */
    bool enterable; /* whether OSR code can stand in for it */
    /* The stack memory that it takes may be needed after it. So its OSR code does not return to
     * the tier below, but calls that to finish the function. */
    bool moves_stack;
    bool unused[2];
} LoopInfo;

/* Where one parameter or instruction of the bitcode went in the bytecode. */
typedef struct Place {
    Word slot;  /* NO_INDEX if it has no value, or its users compute it themselves */
    Word pc;    /* in code: where to resume so that it runs next */
    Word count; /* in counts: one for a call, one for each outcome of a branch or select */
    Word site;  /* in sites: the profile of its value or, for an indirect call, of its target */
} Place;

typedef struct SourceLine {
    Word file; /* in strings, as the compiler was given it */
    Word line; /* 0 if it is not known */
} SourceLine;

/* The line of each place from this one to the next run's. */
typedef struct LineRun {
    Word first_place;
    SourceLine at;
} LineRun;

/* Profiles are shared between threads without locks: a lost update costs only precision. */
typedef _Atomic uint32_t Count;
#define RELAXED_LOAD(place) atomic_load_explicit(&(place), memory_order_relaxed)
#define RELAXED_STORE(place, value) atomic_store_explicit(&(place), value, memory_order_relaxed)
#define RELAXED_ADD(place, amount) RELAXED_STORE(place, RELAXED_LOAD(place) + (amount))

/* Counts calls or back edges. The VM gets control whenever `count` reaches `limit`. */
typedef struct Counter {
    Count count;
    Count limit;
} Counter;

typedef struct CallState {
    Counter counter;
    Count compiled;         /* whether its entry leads to machine code */
    Count caller;           /* one more than the index of the latest interpreted caller, or 0 */
    Count calls_at_failure; /* one more than its count when a guess of a value last failed, or 0 */
} CallState;

typedef struct LoopState {
    Counter counter;
    Count failures;      /* of the checks that let guards move in front of it */
    Count overlaps;      /* failures of the checks that its arrays are apart */
    Count is_superseded; /* tells a stopgap that is running the loop to leave it */
} LoopState;

enum { SITE_VALUES = 3 };

/* A few of the distinct values seen at one place. */
typedef struct Site {
    _Atomic int64_t values[SITE_VALUES];
    Count counts[SITE_VALUES];
    Count others;
    Count failures;
    Count unrecorded; /* how many unusual values baseline code may yet pass over */
} Site;

/* A call target is recorded as its distance from the bytecode, which is the same in every process.
 */
static inline int64_t image_target_value(const Word *code, const void *target) {
    return (int64_t)((uintptr_t)target - (uintptr_t)code);
}

typedef _Atomic(void *) Entry;

/* With `reload`, the tables grow, and each symbol has a FunctionInfo and one of these. A changed
 * function gets a new index, but calls and addresses go on using its first one, its identity. */
typedef struct Version {
    Word identity;
    Count current;    /* in an identity's: the index that new calls reach */
    Count epoch;      /* compiled code of the function is out of date once this has changed */
    Word renumbering; /* in renumberings: where the symbols of its executable start, or NO_INDEX */
    Word kind;        /* an ItemKind */
} Version;

/* Each table is listed with its name, the type of an element, and its meaning. */

/* What the compiler reads from the executable. */
#define SOURCE_TABLES(TABLE)                                                                       \
    TABLE(identity, const char, "a hash of the whole program")                                     \
    TABLE(strings, const char, "names, each ending in a zero")                                     \
    TABLE(functions, const FunctionInfo, "every function that the program defines")                \
    TABLE(places, const Place, "for each function, its parameters and then its instructions")      \
    TABLE(bitcode, const char, "one LLVM module a function")                                       \
    TABLE(line_runs, const LineRun, "in the order of their places")                                \
    TABLE(loop_lines, const SourceLine, "one a loop")                                              \
    TABLE(site_names, const Word, "in strings")                                                    \
    TABLE(renumberings, const Word, "the identity of each symbol of each reloaded executable")

/* What only the running program knows, and sends it with each request. */
#define LIVE_TABLES(TABLE)                                                                         \
    TABLE(symbols, void *const, "addresses that compiled code may need, `functions` first")        \
    TABLE(calls, CallState, "one a function")                                                      \
    TABLE(loop_states, LoopState, "one a loop")                                                    \
    TABLE(counts, Count, "how often each branch went each way, and each call was made")            \
    TABLE(sites, Site, "value profiles")                                                           \
    TABLE(versions, Version, "one a symbol with `reload`, and otherwise none")

/* What only the runtime reads. */
#define RUNTIME_TABLES(TABLE)                                                                      \
    TABLE(compiler_path, const char, "where the compiler was when the program was linked")         \
    TABLE(symbol_names, const Word, "in strings; empty for those that the program defines")        \
    TABLE(loops, const LoopInfo, "every function's loops, outer before inner")                     \
    TABLE(code, const Word, "bytecode")                                                            \
    TABLE(constants, const Slot, "copied into frames")                                             \
    TABLE(helpers, const Helper, "outlined instructions")                                          \
    TABLE(entries, Entry, "where each function's stub jumps")                                      \
    TABLE(items, const Item, "one a symbol, or none if the program cannot be reloaded")            \
    TABLE(references, const Reference, "what the items refer to")                                  \
    TABLE(fixtures, const Fixture, "what a reload must find unchanged")                            \
    TABLE(constant_symbols, const Word, "for each constant, the symbol that it points into")

#define ALL_TABLES(TABLE) SOURCE_TABLES(TABLE) LIVE_TABLES(TABLE) RUNTIME_TABLES(TABLE)

/* For each table the executable defines `aotjit_built_NAME`, a pointer `aotjit_NAME` that starts
 * out pointing to that, and `aotjit_NAME_length`. */
#define IMAGE_PREFIX "aotjit_"
#define IMAGE_BUILT "built_"

/* The compiler's view. */
typedef struct Image {
    const Word *code; /* an address in the program, for image_target_value */
// NOLINTNEXTLINE(bugprone-macro-parentheses): the arguments form a declaration
#define IMAGE_FIELD(name, type, meaning)                                                           \
    type *name;                                                                                    \
    Word name##_length;
    SOURCE_TABLES(IMAGE_FIELD)
    LIVE_TABLES(IMAGE_FIELD)
#undef IMAGE_FIELD
} Image;

/* In bitcode, a symbol that the program defines is called "INDEX.name", so that LLVM cannot take a
 * static `log` for the library's. */
#define IMAGE_SYMBOL_FORMAT "%u.%s"
/* The one function that a module defines. Its symbol is the stub's, even for calls from within. */
#define IMAGE_BODY_NAME "aotjit.body"

static inline Word image_symbol_index(const char *name) {
    Word index = 0;
    const char *end = name;
    for (; *end >= '0' && *end <= '9'; end++)
        index = index * 10 + (Word)(*end - '0');
    return end != name && *end == '.' ? index : NO_INDEX;
}

static inline const char *image_function_name(const Image *image, Word function) {
    return image->strings + image->functions[function].name;
}

/* The function that a call of `function` now reaches. */
static inline Word image_current(const Image *image, Word function) {
    return function < image->versions_length ? RELAXED_LOAD(image->versions[function].current)
                                             : function;
}
