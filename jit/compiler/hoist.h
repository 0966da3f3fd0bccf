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
 * done. In a preview, nothing checks that the value then stays. */
LLVMValueRef hoister_try(Hoister *hoister, const Loop *loop, LLVMValueRef value);
/* Guesses that the arrays of each loop nest do not overlap, as `restrict` would have promised. */
void hoister_separate_arrays(Hoister *hoister);
/* roots.c: lets loops take square roots without a call, and set errno only as they end. */
void hoister_free_roots(Hoister *hoister);
/* NULL if it has none. */
LLVMValueRef hoister_checkpoint(const Job *job, const Loop *loop);

/* The rest is shared by the files that implement it. */

/* The bytes that an access may touch during the whole loop: from base + start up to base + end. */
typedef struct Extent {
    LLVMValueRef base; /* NULL if unknown */
    LLVMValueRef start, end;
} Extent;

typedef struct Early {
    LLVMValueRef original, copy;
} Early;

/* The code in front of one loop. */
typedef struct Front {
    struct Hoister *hoister;
    const Loop *loop;
    LLVMValueRef checkpoint;
    ValueList writes;     /* stores, block writes and calls that set errno */
    bool writes_anywhere; /* by a call, or by another thread that the loop may synchronise with */
    LIST(Early) values;   /* computed early so far */
    uint32_t unprotected; /* loads among `values` from here on have yet to be checked for stores */
    uint32_t check_count;
    ExitReason reason;      /* for the checks that are being added */
    uint32_t witness_limit; /* the position of the access that is being shown to run, if any */
} Front;

struct Hoister {
    Job *job;
    const Cfg *cfg;
    bool is_preview;
    IndexMap positions; /* of instructions, in the order of the blocks */
    ValueList accesses; /* plain loads and stores */
    ValueList calls;    /* those that may write or free anything */
    ValueList replaced; /* to be erased once nothing here is needed */
    bool *is_dropped;   /* by block order: only a branch that is guarded against leads there */
    Front **fronts;     /* by loop index; made on demand */
};

/* hoist.c */

/* The loop's own instructions, but for those that only a failed guard would lead to. */
ValueList hoist_body(const Hoister *hoister, const Loop *loop);

/* Additions to a front are all or nothing. */
typedef struct Attempt {
    Front *front; /* NULL if the loop cannot have one */
    Front before;
    LLVMValueRef last; /* the instruction that was in front of the checkpoint, if any */
} Attempt;

Attempt hoist_begin(Hoister *hoister, const Loop *loop, ExitReason reason);
/* Checks that what was loaded early stays as it is. Undoes the attempt if that or `succeeded`
 * fails. */
bool hoist_end(const Attempt *attempt, bool succeeded);

/* These build at the checkpoint, and give NULL or false if they cannot. */

LLVMValueRef hoist_value(Front *front, LLVMValueRef value);
/* Leaves for the interpreter unless `condition`, and does not try this loop again. */
bool hoist_require(Front *front, LLVMValueRef condition);

/* Checks that none of the loop's writes changes what `load` reads, which is within `extent`. */
bool hoist_protect(Front *front, LLVMValueRef load, Extent extent);
/* The same for all that has been loaded early so far. */
bool hoist_protect_loads(Front *front);
/* Offers each loop to `take`, but for those inside one that it has taken. */
void hoist_outermost(Hoister *hoister, bool (*take)(Hoister *hoister, const Loop *loop));

/* early_load.c */
bool early_load_is_safe(Front *front, LLVMValueRef load);
/* All the pointers that `load` will take from a table, as a vector; NULL if that cannot be done. */
LLVMValueRef early_load_rows(Front *front, LLVMValueRef load);

/* alias.c */

/* `write` is one of a front's `writes`, and `access` a load or a store. */
bool alias_may_write(const Job *job, LLVMValueRef write, LLVMValueRef access);
/* Whether `restrict`, or a check of arrays, has told LLVM that two accesses never meet. */
bool alias_promised_apart(const Ir *ir, LLVMValueRef a, LLVMValueRef b);
/* Whether nothing in the loop can meet one of its stores, except through that store's own address.
 */
bool alias_stores_stand_alone(const Job *job, const Loop *loop);
/* Whether both accesses are to members of one struct, given that their addresses have one base. */
bool alias_same_struct(const Ir *ir, LLVMValueRef a, int64_t a_offset, LLVMValueRef b,
                       int64_t b_offset);
/* Takes the constant offsets off a pointer, and no others. */
Address alias_split(const Ir *ir, LLVMValueRef pointer);

/* extent.c */

/* `access` is a load or one of the front's `writes`. */
Extent extent_of(Front *front, LLVMValueRef access);
/* The same; or, for an access like a[k][j], one whose base is a vector of all the rows. */
Extent extent_in_rows(Front *front, LLVMValueRef access);
bool extent_require_apart(Front *front, Extent a, Extent b);
