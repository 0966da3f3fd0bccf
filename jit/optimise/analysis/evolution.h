/* How often a loop goes round and how its addresses move, from LLVM's scalar evolution. */
#pragma once

#include "jit/optimise/analysis/analysis.h"

/* In one run of a loop, some block runs in no iteration after the one numbered `last`, or after the
 * one before that if `stops_short`. The first is 0. */
typedef struct LastIteration {
    Formula last; /* unsigned; NULL if unknown */
    bool stops_short;
} LastIteration;

LastIteration evolution_last_iteration(const Analysis *analysis, const Loop *loop,
                                       const Block *block);
/* Whether, unless it does I/O or synchronises, the loop is sure to end. */
bool evolution_is_finite(const Analysis *analysis, const Loop *loop);
/* By how much `value` grows in each iteration; NULL unless it is a plain counter of the loop. */
Formula evolution_step(const Analysis *analysis, const Loop *loop, LLVMValueRef value);

/* Estimates, to judge what pays. Nothing may be legal because of them. */

/* 0 unless it is a constant. */
uint64_t evolution_trips(const Analysis *analysis, const Loop *loop);
/* The same or, failing that, what the profile says of the test in its header. */
uint64_t evolution_usual_trips(const Analysis *analysis, const Loop *loop);
/* The counter that the loop compares with something that looks invariant, to end; or NULL. */
Formula evolution_counter(const Analysis *analysis, const Loop *loop);
/* Whether a load or a store goes on to the next element in each iteration. */
bool evolution_walks(const Analysis *analysis, const Loop *loop, LLVMValueRef access);
