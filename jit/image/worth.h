/* Which guesses are worth making ahead of time. The VM can take back one that turns out wrong. In
 * an image it stays, and each time that it fails, the rest of the call loses its other guesses. */
#pragma once

#include "jit/optimise/analysis/analysis.h"
#include "jit/speculate/guess.h"

/* How often each block of a function ran in training. */
typedef struct Worth {
    const Analysis *analysis;
    uint64_t *counts; /* by order */
    uint64_t hottest;
} Worth;

Worth worth_open(const Analysis *analysis);
bool worth_guessing(const Worth *worth, LLVMValueRef checkpoint, const Guess *guess);
