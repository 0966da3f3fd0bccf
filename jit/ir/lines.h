/* Source lines on instructions. They never change the code that LLVM makes of those. */
#pragma once

#include "jit/ir/ir.h"

/* Drops the rest of the debug information, which costs time in every pass, and whose notes on loops
 * keep some blocks from being merged. */
void lines_keep_alone(const Ir *ir);

/* An edit can leave an instruction with no line, or with another function's, and LLVM refuses
 * either. It gets that of the instruction before. */
void lines_repair(const Ir *ir, LLVMValueRef function);
void lines_repair_all(const Ir *ir);

void lines_drop(const Ir *ir);
