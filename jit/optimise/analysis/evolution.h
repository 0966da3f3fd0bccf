/* How often a loop goes round and how its addresses move, from LLVM's scalar evolution. */
#pragma once

#include "jit/optimise/analysis/analysis.h"

/* In one run of a loop, some block runs in no iteration after the one numbered `last`, or after the
 * one before that if `stops_short`. The first is 0. */
typedef struct LastIteration {
    Formula last; /* unsigned; NULL if unknown */
    bool stops_short;
    const Block *test; /* where the loop ends */
} LastIteration;

LastIteration evolution_last_iteration(const Analysis *analysis, const Loop *loop,
                                       const Block *block);
/* LLVM works out the last iteration as if nothing could end the loop before its counter overflows,
 * and a guard can. So this builds the proof, in front of the loop `outer`: that the test does end
 * the loop in that iteration. It is a constant where that is plain already. */
LLVMValueRef evolution_build_proof(const Analysis *analysis, const Loop *outer, const Loop *loop,
                                   LastIteration end);
/* Computes `formula` in front of `loop`, where the builder must be; NULL if it varies there. What
 * the program never computes may be poison, so the value is frozen. */
LLVMValueRef evolution_build(const Analysis *analysis, const Loop *loop, Formula formula);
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
