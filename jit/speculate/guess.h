/* What a profile suggests about one place in the code. */
#pragma once

#include "jit/common/image.h"
#include "jit/ir/ir.h"

typedef enum GuessKind {
    GUESS_NONE,   /* the guard is a planned way out */
    GUESS_VALUE,  /* that a site has one of `values` */
    GUESS_TARGET, /* that a pointer is the function that is now called directly */
    GUESS_BRANCH, /* that a branch goes the one way that it always has */
    GUESS_LOOP,   /* that the optimiser's checks in front of a loop will pass */
} GuessKind;

enum { GUESS_VALUES = 16, MOST_RUNS = 64 };

/* A bit for each training run. The VM's own profile has no runs, and leaves these empty. */
typedef uint64_t RunSet;

/* What the tag of a checkpoint or a guard stands for. */
typedef struct Guess {
    GuessKind kind;
    Word function;
    Word index;                        /* a site, a count or a loop, as in Blame */
    LLVMValueRef values[GUESS_VALUES]; /* constants, the commonest first */
    uint32_t weights[GUESS_VALUES];
    RunSet runs[GUESS_VALUES]; /* in which each was seen */
    RunSet unsure_runs;        /* in which nothing could have been guessed */
    uint32_t value_count;
    bool skips_call; /* a branch whose other side makes a call */
    bool is_version; /* its one value was chosen among several, so it must get a guard */
    bool has_failed; /* a guard on it, in earlier code */
} Guess;

/* What is left of a guess in code that only `runs` reach. A run that has one size tends to have one
 * stride too, so a version for the size can guess the stride. */
Guess guess_within(const Guess *guess, RunSet runs);
