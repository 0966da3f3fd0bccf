/* What a loop does to memory, and which of its accesses depend on each other. */
#pragma once

#include "jit/optimise/analysis/analysis.h"

/* Guards, checkpoints and hints are in none of these. */
typedef struct LoopMemory {
    ValueList accesses; /* plain loads and stores */
    ValueList writes;   /* plain stores, and the calls that may write */
    ValueList calls;    /* those that may touch memory */
    bool synchronises;  /* by a volatile or atomic access, so that anything may change meanwhile */
} LoopMemory;

LoopMemory memory_of_loop(const Analysis *analysis, const Loop *loop);
/* Whether the iterations could run in any order: none writes what another reads or writes. */
bool memory_iterations_are_independent(const Analysis *analysis, const Loop *loop);
