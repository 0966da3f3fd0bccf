/* An interpreter's `goto *table[opcode]`. A label is a number here, so the jump would look in two
 * tables: the program's for the number, and LLVM's for the code. If the program's is constant, a
 * switch on the opcode itself does the same with one. An index outside the table is undefined. */
#pragma once

#include "jit/ir/ir.h"

/* Returns an error, or NULL. */
const char *dispatch_skip_tables(const Ir *ir);
