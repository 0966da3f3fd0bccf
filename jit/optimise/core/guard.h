/* Guards, by which code may rely on something that has not been proved.
 *
 *     call void @aotjit.guard(i32 TAG, i32 KIND, i1 %condition) [ "deopt"(state...) ]
 *
 * Unless the condition holds, the function is left for good, and the host finishes its work from
 * the state. A condition that is poison or undefined may count as either. The optimiser knows
 * nothing of tags or states: it only copies them. A *checkpoint* has a state too, but does nothing.
 * A guard can take its state from a checkpoint, wherever nothing has had an effect since. */
#pragma once

#include "jit/ir/cfg.h"

typedef enum GuardKind {
    GUARD_GUESS = 1,    /* the host's own */
    GUARD_HOISTING = 2, /* a check that lets another guard move out of a loop */
    GUARD_OVERLAP = 4,  /* a check that lets a loop's arrays count as apart */
} GuardKind;

/* At the builder's position. In front of a loop, `kinds` are those that the host allows there, and
 * elsewhere it is 0. The host may keep any `value` in view. `state` may be NULL. */
LLVMValueRef checkpoint_add(const Ir *ir, uint32_t tag, uint32_t kinds, LLVMValueRef value,
                            LLVMOperandBundleRef state);
/* The one whose state is right at the end of the loop's preheader, or NULL. */
LLVMValueRef checkpoint_before(const Loop *loop);
/* At the builder's position. */
LLVMValueRef guard_add(const Ir *ir, LLVMValueRef checkpoint, uint32_t tag, GuardKind kind,
                       LLVMValueRef condition);

bool is_checkpoint(LLVMValueRef value);
bool is_guard(LLVMValueRef value);
bool guard_always_holds(LLVMValueRef guard);

/* The operands of both. The state follows, and then the callee. */
enum { GUARD_TAG, GUARD_KINDS, GUARD_VALUE, GUARD_STATE };
uint32_t guard_tag(LLVMValueRef call);
uint32_t guard_kinds(LLVMValueRef call);
LLVMValueRef guard_value(LLVMValueRef call);

/* For the host, which turns guards into branches. */

/* Erases the function's checkpoints and the guards that always hold, and returns the others. */
ValueList guards_take_all(const Ir *ir, LLVMValueRef function);
/* `other` may be NULL. */
bool guard_has_same_state(LLVMValueRef guard, LLVMValueRef other);
/* Returns a branch that goes on to `guard` if `condition`, and else to `way_out`. */
LLVMValueRef guard_build_branch(const Ir *ir, LLVMValueRef guard, LLVMValueRef condition,
                                LLVMBasicBlockRef way_out);
