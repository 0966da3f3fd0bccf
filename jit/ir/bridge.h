/* LLVM's own analyses, which its C API hides. bridge.cpp only passes questions on: what is done
 * with the answers is decided in C. A loop is named by its header. */
#pragma once

#include <llvm-c/Core.h>
#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The analyses of one function, each computed when it is first needed. They last for as long as
 * the function's blocks and edges stay as they are. */
typedef struct Bridge Bridge;

Bridge *bridge_open(LLVMValueRef function);
void bridge_close(Bridge *bridge);
/* Call this after changing an operand. It ends the life of every Formula. */
void bridge_forget_values(Bridge *bridge);

/* Control flow. Each block is NULL if there is none. */

LLVMBasicBlockRef bridge_dominator(Bridge *bridge, LLVMBasicBlockRef block);
LLVMBasicBlockRef bridge_loop_of(Bridge *bridge, LLVMBasicBlockRef block);
LLVMBasicBlockRef bridge_loop_around(Bridge *bridge, LLVMBasicBlockRef loop);
bool bridge_dominates_use(Bridge *bridge, LLVMValueRef instruction, LLVMUseRef use);
/* The chance that `block` goes on to that successor, by its weights or else LLVM's heuristics. */
double bridge_probability(Bridge *bridge, LLVMBasicBlockRef block, unsigned successor);
/* Whether C lets a compiler assume that the loop ends, unless it does I/O or synchronises. */
bool bridge_must_progress(Bridge *bridge, LLVMBasicBlockRef loop);

/* Instructions */

bool bridge_has_effects(LLVMValueRef instruction);
bool bridge_may_write(LLVMValueRef instruction);
/* Whether, once it has started, the next instruction is sure to run. */
bool bridge_always_continues(LLVMValueRef instruction);
/* Whether running it before `place`, where the program might not have, could do no harm. */
bool bridge_can_speculate(Bridge *bridge, LLVMValueRef instruction, LLVMValueRef place);
LLVMIntPredicate bridge_opposite(LLVMIntPredicate predicate);
bool bridge_are_identical(LLVMValueRef a, LLVMValueRef b);
/* The signed values that an integer of up to 64 bits can have at `place`, both ends included. */
void bridge_range(Bridge *bridge, LLVMValueRef value, LLVMValueRef place, int64_t range[2]);

/* Memory. An `access` is a load or a store. Like all of LLVM's alias analysis, these compare the
 * values that two pointers have at one moment, not in different iterations of a loop. */

LLVMValueRef bridge_underlying_object(LLVMValueRef pointer);
/* Takes no notice of an inlined `restrict`, whose promise may last for only one iteration. */
bool bridge_may_modify(Bridge *bridge, LLVMValueRef instruction, LLVMValueRef access);
/* Whether they could meet if each went anywhere in the object that its base points into. */
bool bridge_may_share_object(Bridge *bridge, LLVMValueRef a, LLVMValueRef a_base, LLVMValueRef b,
                             LLVMValueRef b_base);

/* Scalar evolution: an integer or a pointer as a formula in the iterations of loops. Equal formulas
 * are one pointer, and NULL stands for one that LLVM cannot work out. */

typedef const struct OpaqueFormula *Formula;

typedef enum FormulaKind {
    FORMULA_CONSTANT,
    FORMULA_SUM,
    FORMULA_PRODUCT,
    FORMULA_QUOTIENT,   /* unsigned */
    FORMULA_RECURRENCE, /* a start, plus a step for each iteration of one loop */
    FORMULA_SIGN_EXTENSION,
    FORMULA_ZERO_EXTENSION,
    FORMULA_TRUNCATION,
    FORMULA_OTHER,
} FormulaKind;

Formula formula_of(Bridge *bridge, LLVMValueRef value);
/* How many back edges `loop` takes, at the most, before it is left at the end of `exiting`. This
 * may be wrong if a call leaves the loop first. */
Formula formula_of_exit(Bridge *bridge, LLVMBasicBlockRef loop, LLVMBasicBlockRef exiting);
/* The value of a recurrence in one iteration of its loop, wrapping round if need be. */
Formula formula_at(Bridge *bridge, Formula recurrence, Formula iteration);
bool formula_is_known(Bridge *bridge, Formula left, LLVMIntPredicate predicate, Formula right);
/* For two pointers into one object. */
Formula formula_distance(Bridge *bridge, Formula from, Formula to);
/* The pointer that all the rest is an offset from. */
LLVMValueRef formula_base(Bridge *bridge, Formula pointer);
FormulaKind formula_kind(Formula formula);
unsigned formula_operand_count(Formula formula);
Formula formula_operand(Formula formula, unsigned index);
/* Of its type. */
unsigned formula_bits(Bridge *bridge, Formula formula);
int64_t formula_constant(Formula constant);
LLVMBasicBlockRef formula_loop(Formula recurrence);
bool formula_is_invariant(Bridge *bridge, Formula formula, LLVMBasicBlockRef loop);
/* Computes it before `place`; NULL if that could trap, or its values are not there. */
LLVMValueRef formula_build(Bridge *bridge, Formula formula, LLVMValueRef place);

#ifdef __cplusplus
}
#endif
