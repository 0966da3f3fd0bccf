/* Moves guards out of loops, to the checkpoint in front.
 *
 * LLVM would do that only where it can prove that a load is invariant and that it is safe to make
 * early. Here either can be checked instead, once, before the loop: that the loop's stores miss the
 * loaded address, and that the loop will get as far as the load. */
#pragma once

#include "jit/compiler/job.h"

typedef struct Hoister Hoister;

/* Unless it is only for previews, every marker but the checkpoints must be going to be a guard. */
Hoister *hoister_new(Job *job, const Cfg *cfg, bool is_preview);
/* False if the guard must be checked where it is. */
bool hoister_move_guard(Hoister *hoister, LLVMValueRef guard);
/* What `value` will be when `loop` starts, computed before its checkpoint; NULL if that cannot be
 * done. Nothing checks that the value then stays. */
LLVMValueRef hoister_preview(Hoister *hoister, const Loop *loop, LLVMValueRef value);
/* NULL if it has none. */
LLVMValueRef hoister_checkpoint(const Job *job, const Loop *loop);

/* The rest is shared by the files that implement it. */

/* The bytes that a store may write to during the whole loop. */
typedef struct Extent {
    LLVMValueRef start, end; /* NULL if unknown */
} Extent;

typedef struct Early {
    LLVMValueRef original, copy;
} Early;

/* The code in front of one loop. */
typedef struct Front {
    struct Hoister *hoister;
    const Loop *loop;
    LLVMValueRef checkpoint;
    ValueList writes;     /* stores and block writes */
    bool writes_anywhere; /* by a call, or by another thread that the loop may synchronise with */
    LIST(Early) values;   /* computed early so far */
    uint32_t unprotected; /* loads among `values` from here on have yet to be checked for stores */
    uint32_t check_count;
    uint32_t witness_limit; /* the position of the access that is being shown to run, if any */
} Front;

struct Hoister {
    Job *job;
    const Cfg *cfg;
    bool is_preview;
    IndexMap positions; /* of instructions, in the order of the blocks */
    ValueList accesses; /* plain loads and stores */
    ValueList calls;    /* those that may write or free anything */
    bool *is_dropped;   /* by block order: only a branch that is guarded against leads there */
    Front **fronts;     /* by loop index; made on demand */
};

/* hoist.c. Each of these builds at the checkpoint, and gives NULL or false if it cannot. */

LLVMValueRef hoist_value(Front *front, LLVMValueRef value);
/* Leaves for the interpreter unless `condition`, and does not try this loop again. */
bool hoist_require(Front *front, LLVMValueRef condition);

/* early_load.c */
bool early_load_is_safe(Front *front, LLVMValueRef load);

/* alias.c */

/* `write` is a store or a block write. */
bool alias_may_write(const Job *job, LLVMValueRef write, LLVMValueRef load);
/* Whether both accesses are to members of one struct, given that their addresses have one base. */
bool alias_same_struct(const Ir *ir, LLVMValueRef a, int64_t a_offset, LLVMValueRef b,
                       int64_t b_offset);
/* The base of a load or a store once its constant offsets, and no others, are taken off. */
Address alias_split(const Ir *ir, LLVMValueRef access);
uint64_t alias_access_bytes(const Ir *ir, LLVMValueRef access);

/* extent.c */
Extent extent_of(Front *front, LLVMValueRef write);
