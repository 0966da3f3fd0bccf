/* Recognises a loop's counters, and the tests that bound them. */
#pragma once

#include "jit/ir/cfg.h"

/* A phi in the header that goes from `start` by `step` each time round. */
typedef struct Induction {
    LLVMValueRef phi, start;
    LLVMValueRef next; /* an add, a sub of a constant, or a GEP; NULL if the phi is no such thing */
} Induction;

/* The loop goes on only while `counter PREDICATE bound`, tested in every iteration. */
typedef struct Limit {
    Induction counter; /* its `next` is NULL if there is no such test */
    LLVMIntPredicate predicate;
    LLVMValueRef bound;
    const Block *tested_in;
    bool tests_next;
} Limit;

Induction induction_of(const Loop *loop, LLVMValueRef phi);
/* For an integer. */
LLVMValueRef induction_step(Induction induction);
Limit induction_limit(const Cfg *cfg, const Loop *loop, bool (*is_transparent)(LLVMValueRef call));
/* Whether a test on the way to `block` has shown that, as signed numbers, smaller <= larger. */
bool induction_is_ordered(const Block *block, LLVMValueRef smaller, LLVMValueRef larger);
bool induction_includes_bound(Limit limit);
/* Whether the counter goes up by one, and its test, in the header, is the only way out. */
bool induction_counts_plainly(const Loop *loop, Limit limit);
/* About how often the loop goes round, given these ends; 0 if they or the step are no constants. */
uint64_t induction_trips(Limit limit, LLVMValueRef start, LLVMValueRef bound);
/* The same for the ends that the loop has. */
uint64_t induction_trip_count(const Cfg *cfg, const Loop *loop);
/* The same or, failing that, what the profile says of the test in its header. */
uint64_t induction_usual_trips(const Ir *ir, const Cfg *cfg, const Loop *loop);
/* Whether an index of `access` is `counter` plus something, and so goes on to the next element when
 * `counter` goes up by one. Unless `loop` is NULL, it must not change that something. */
bool induction_walks(const Ir *ir, const Cfg *cfg, const Loop *loop, LLVMValueRef counter,
                     LLVMValueRef access);
