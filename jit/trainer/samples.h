/* A program's branches, as `aotjit-cc --save-branches` wrote them, with the counts of a profile. */
#pragma once

#include "jit/infer/model.h"

typedef struct Sample {
    const char *function; /* its key */
    Branch branch;
    double counts[2];
} Sample;

typedef struct Samples {
    LIST(Sample) all;
    double executions; /* of all of them */
} Samples;

/* Shares of the executions in which a branch did not go the way that was thought likelier. */
typedef struct Misses {
    double by_model, by_llvm;
    double by_llvm_and_order; /* the first way, wherever LLVM has no opinion */
    double at_best;           /* had each branch's commoner way been known */
} Misses;

/* Without a profile, which is NULL, every count is 0. */
bool samples_read(Arena *arena, const char *branches_path, const char *profile_path,
                  Samples *samples, GError **error);
/* For samples with executions. */
Misses samples_misses(const Samples *samples, const Model *model);
/* Whether the model learnt from this program, or from a good deal of its code. */
bool samples_are_familiar(const Samples *samples, const Model *model);
