/* The code in front of a loop: values that move out of it, and the checks that allow that.
 *
 * LLVM moves a load out only if it can prove that the load is harmless there and that its value
 * stays. Here either can be checked instead, by a guard:
 *
 * 1. Nothing is loaded or divided that the program would not. Unless LLVM can prove it harmless,
 *    every way of not getting that far in the first iteration is ruled out first, and so is every
 *    write on the way that could change what has been loaded so far.
 * 2. A load that has moved leaves a stand-in guard, as if it were made again and compared. Code
 * like that is right whatever the loop writes, so what LLVM works out from it is true.
 * 3. The stand-ins go once every write of the loop has been checked to miss every moved load. The
 *    first write to hit one would have run with all values still right, so inside its extent. */
#pragma once

#include "jit/optimise/analysis/extent.h"
#include "jit/optimise/analysis/memory.h"
#include "jit/optimise/core/guard.h"

typedef struct Front Front;

/* NULL if the loop can have none. Its checks are of `kind`. */
Front *front_open(const Analysis *analysis, const Loop *loop, GuardKind kind);
void front_close(Front *front);
/* Ends an attempt, which is all that has been added since the last. If it has `succeeded`, and the
 * loads that it moved can be protected, it stays; or else it is undone. */
bool front_commit(Front *front, bool succeeded);

/* These add to the attempt, and give NULL or false if they cannot. */

/* Computes `value` in front of the loop, and has its users take that. */
LLVMValueRef front_move(Front *front, LLVMValueRef value);
bool front_move_guard(Front *front, LLVMValueRef guard);
/* Moves out what it can of an access's address, and of the bounds of the loops around it. */
void front_expose(Front *front, LLVMValueRef access);
/* The same, and then builds its extent. */
Extent front_extent(Front *front, LLVMValueRef access);
bool front_require(Front *front, LLVMValueRef condition);
