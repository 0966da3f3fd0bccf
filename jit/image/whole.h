/* A whole program on its way to an image. */
#pragma once

#include "jit/image/stored.h"
#include "jit/speculate/job.h"

/* What the command line asks for. */
typedef struct ImageOptions {
    Stored *profile; /* or NULL */
    PassSet disabled_passes;
    bool verify_each, print_passes;
    uint32_t stress_period; /* every Nth guard check fails; 0 for none */
    bool keep_lines;
} ImageOptions;

/* A direct call that training made. */
typedef struct TrainedCall {
    LLVMValueRef call;
    uint64_t count;
} TrainedCall;

typedef LIST(TrainedCall) TrainedCalls;

typedef struct Whole {
    Job job; /* its pipeline is at one function after another; a guess's `function` is a stored one
              */
    const ImageOptions *options;
    IndexMap stored_indexes; /* from the functions that training ran */
    TrainedCalls *calls;     /* by stored index */
} Whole;

/* NULL if training never ran it. */
static inline const StoredFunction *whole_stored(const Whole *whole, LLVMValueRef function) {
    uint32_t index = map_get(&whole->stored_indexes, function);
    return index == NO_INDEX ? NULL : whole->options->profile->functions.items[index];
}
