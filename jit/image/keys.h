/* The names by which a stored profile knows a program's functions:
 *
 *     NAME/FINGERPRINT/TWIN
 *
 * The fingerprint is a hash of the function's own instructions, so that a key survives edits
 * elsewhere. TWIN tells apart static functions that have both the same name and the same code. */
#pragma once

#include "jit/ir/ir.h"

typedef struct Keyed {
    LLVMValueRef function;
    const char *key;
} Keyed;

typedef LIST(Keyed) KeyedList;

/* For each function that a prepared module defines, in order. */
KeyedList keys_list(const Ir *ir);
/* How many counts a profile has for a node. */
uint32_t keys_outcomes(LLVMValueRef node);
/* Gives a program for the VM the tables of common/training.h. */
void keys_emit_tables(const Ir *ir, bool was_optimised);
