/* One compile, and the steps that it goes through. compile.c has their order.
 *
 * Whatever might need the interpreter is first marked by a call that passes a value through:
 *
 *     %n.1 = call i32 @aotjit.guess.32(i32 %n, i32 GUESS) [ "deopt"(i32 FRAME, live values...) ]
 *
 * Calls that are to be inlined carry such a bundle too, and LLVM's inliner joins them, so that each
 * marker ends up knowing every interpreter frame that it stands in. Only then, with the callers in
 * view, is it decided which markers become guards and where they are checked. */
#pragma once

#include "jit/common/compile.h"
#include "jit/common/exits.h"
#include "jit/ir/body.h"

typedef enum GuessKind {
    GUESS_VALUE,      /* that a site has one of `values` */
    GUESS_TARGET,     /* that a pointer is the function that is now called directly */
    GUESS_BRANCH,     /* that a branch goes the one way that it always has */
    GUESS_STAY,       /* no guess: leaves for the interpreter, as planned, when its value is true */
    GUESS_CHECKPOINT, /* no guess: a place in front of a loop, to which its guards can move */
} GuessKind;

typedef struct Guess {
    GuessKind kind;
    Word function;
    Word index;                       /* a site, a count or a loop, as in Blame */
    LLVMValueRef values[SITE_VALUES]; /* constants, the commonest first */
    uint32_t value_count;
    bool skips_call; /* a branch whose other side makes a call */
    bool is_version; /* its one value was chosen among several, so the guard must stay */
} Guess;

/* An interpreter frame, but for the values: those are the bundle's operands after its number. */
typedef struct FrameShape {
    Word function;
    Word pc;
    Word result_slot;
    IndexList slots;
} FrameShape;

/* A copy of a function in the module, ready to be inlined. */
typedef struct Instance {
    Word index;
    LLVMValueRef function;
    uint32_t size; /* in instructions, with all that it inlines */
    bool has_markers;
} Instance;

/* A guess that the code relies on, for the event log. */
typedef struct Speculation {
    const char *kind;
    Word function;
    Word index; /* as in Blame */
    const char *what;
    const char *values[SITE_VALUES];
    uint32_t value_count;
} Speculation;

typedef struct Tally {
    uint32_t polls; /* in loops */
    uint32_t removed_allocations;
    uint32_t removed_locks;
} Tally;

typedef struct Job {
    Ir ir;
    const Image *image;
    const CompileRequest *request;
    const char *dump_directory; /* or NULL */
    LLVMValueRef root;
    const char *error;       /* the first */
    LLVMValueRef owes_errno; /* a local flag of roots.c, or NULL */
    LIST(Guess) guesses;
    LIST(FrameShape) frames;
    LIST(Instance) instances;
    IndexList inlined;
    LIST(Speculation) speculations;
    Tally tally;
} Job;

/* A function as it was read, which its profile and its bytecode describe. */
typedef struct Source {
    Job *job;
    Word index;
    const Place *places;
    Body body;
    const Loop *osr_loop; /* the only part that is compiled, or NULL */
    bool has_markers;
    const struct Source *caller;
    double share; /* of the root's calls that get here, up to 1 */
} Source;

static inline bool source_covers(const Source *source, const Block *block) {
    return !source->osr_loop || loop_contains(source->osr_loop, block);
}

/* import.c: reads the root and whatever it inlines, and takes each through the next six. */

/* False if the bitcode cannot be read. */
bool import_root(Job *job, Arena *arena, LLVMContextRef context);

/* profile.c */

void profile_add_weights(const Source *source);
/* What a site has seen, the commonest first. */
typedef struct Observed {
    int64_t values[SITE_VALUES];
    uint32_t counts[SITE_VALUES];
    uint32_t length;
    uint64_t others;  /* how often it saw anything else */
    bool is_reliable; /* it saw nothing else, and its guards have not failed too often */
} Observed;
Observed profile_observed(const Image *image, Word index);
uint32_t profile_count(const Image *image, Word count);

/* guess.c */

void guess_from_profile(Source *source);
/* Guards `value`, which is that of the node `index`, before the builder's position. */
LLVMValueRef guess_value(Source *source, Word index, LLVMValueRef value, Word resume_at);

void guess_checkpoint(Source *source, const Loop *loop, Word resume_at);

/* calls.c */

typedef struct CallSite {
    LLVMValueRef call;
    Word node; /* whose place it has in the bytecode */
    Word callee;
    uint32_t count;
} CallSite;
typedef LIST(CallSite) CallSiteList;

/* The direct calls of the program's functions, hottest first, after making predictable ones direct.
 */
CallSiteList calls_find(Source *source);
void calls_inline(Source *source, const CallSite *site, const Instance *callee);

/* targets.c: the direct calls that it has made of the indirect one at the node `index`. */
CallSiteList targets_predict(Source *source, Word index);

/* instrument.c: the counters of levels 2 and 3. */
void instrument_source(Source *source);

/* osr.c: replaces the function with one that runs `osr_loop`, and returns it. */
LLVMValueRef osr_carve(Source *source);

/* markers.c */

/* At the builder's position. The interpreter would go on with the node `resume_at`. */
LLVMValueRef marker_add(Source *source, Guess guess, LLVMValueRef value, Word resume_at);
/* The frame of a caller that waits for the call at the node `index`. */
LLVMOperandBundleRef marker_caller_frame(Source *source, Word index);
bool is_marker(LLVMValueRef value);
/* Valid until the next guess is added. */
Guess *marker_guess(const Job *job, LLVMValueRef marker);
void marker_set_guess(Job *job, LLVMValueRef marker, Guess guess);
/* Makes the marker at the builder's position leave for the interpreter unless `condition`. */
void marker_require(const Job *job, LLVMValueRef condition, Blame blame);
/* The same, for `value` being what `guess` says. */
void marker_require_guess(const Job *job, const Guess *guess, LLVMValueRef value);
bool is_requirement(LLVMValueRef value);
ValueList markers_find(const Job *job, const Cfg *cfg);

/* After inlining. */

/* versions.c: copies code for each value of a site that has a few. */
void versions_add(Job *job);
/* guards.c: gives requirements to the markers that pay, and their constants to the code. */
void guards_place(Job *job);
/* Whether knowing the marker's value would help at the place where inlining has put it. */
bool guards_value_pays(const Job *job, const Cfg *cfg, LLVMValueRef marker);
void guards_report(Job *job, const Guess *guess);
/* roots.c: at the builder's position, sets errno if a loop has put that off. */
void roots_settle(const Job *job);
/* exits.c: turns requirements into branches to the interpreter, and removes all markers. */
void exits_build(Job *job);
/* escape.c */
bool escape_has_candidates(const Job *job);
void escape_remove(Job *job);
/* Whether `object` is only ever accessed through addresses computed directly from it. */
bool escape_is_private(const Job *job, LLVMValueRef object);
/* Whether, besides, a copy of its bytes could take its place. */
bool escape_can_move(const Job *job, LLVMValueRef object);
/* unroll.c: marks which loops to unroll before the vectoriser runs. */
void unroll_plan(Job *job);
/* Marks a whole nest, if its bounds are constants and it would not grow too large. */
void unroll_if_small(const Job *job, const Cfg *cfg, const Loop *loop);
/* windows.c */
void windows_turn(const Job *job);
/* vectors.c: before the loop vectoriser, and after it. */
void vectors_advise(const Job *job);
void vectors_keep_rolled(const Job *job);
/* divisions.c: as in (high - low) / 2, after a test that low <= high. */
void divisions_drop_signs(const Job *job);
/* Before the loop vectoriser, and straight after it. */
void divisions_disguise(const Job *job);
void divisions_restore(const Job *job);
/* stubs.c: after all passes, which would no longer know the callees. */
void stubs_skip(const Job *job);
/* polls.c */
void polls_add(Job *job);
/* result.c: false if it is too large. */
bool result_pack(const Job *job, const char *object, size_t object_bytes, Compiled *result);
