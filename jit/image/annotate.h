/* Puts a stored profile into the IR: entry counts, branch weights and a summary for LLVM, direct
 * calls of a pointer's usual targets, and marks for guesses. A function that training never ran
 * gets none, and is built as it would be without a profile. */
#pragma once

#include "jit/image/whole.h"

void annotate_program(Whole *whole);
