/* Makes a call through a pointer direct, where it predictably reaches the program's own functions.
 * The commonest are tested for. If no other has been seen, the last test is a guard.
 *
 * Legal because a target is called only if the pointer equals it, and only with the call's own
 * type.
 */
#pragma once

#include "jit/speculate/job.h"

/* A target is worth a test if it takes at least one in this many of the calls that get that far. */
enum { TARGET_SHARE = 3 };
/* A row of up to this many tests is quicker than a call through the pointer and the stub. */
enum { MOST_CANDIDATES = 16 };

typedef struct Target {
    Word index; /* among the image's functions */
    uint32_t count;
    LLVMValueRef function;
} Target;

typedef struct Targets {
    LIST(Target) tested;     /* the commonest first */
    uint64_t total;          /* of calls, to these and to others */
    LLVMValueRef checkpoint; /* for the guard, or NULL */
} Targets;

/* Adds a checkpoint at most. */
Targets targets_predict(const Source *source, Word node);
/* Returns the call of each target. */
ValueList targets_make_direct(const Ir *ir, LLVMValueRef call, const Targets *targets);
