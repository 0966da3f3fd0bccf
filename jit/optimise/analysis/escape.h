/* Escape analysis: whether any other code can reach an object. */
#pragma once

#include "jit/ir/ir.h"

typedef struct ObjectUses {
    /* False if it is only loaded, stored, compared, named in a guard's state or passed to the calls
     * below, through addresses that are computed directly from it. A phi counts as an escape, so an
     * object that is made in a loop is dead before it is made again. */
    bool escapes;
    ValueList accesses; /* loads, stores and block writes */
    ValueList frees;
    ValueList mutex_calls; /* to initialise with no attributes, lock, unlock or destroy */
} ObjectUses;

/* A call of the library's malloc or calloc. The program's own may do more, here as in those above.
 */
bool escape_is_allocation(LLVMValueRef value);
ObjectUses escape_find_uses(Arena *arena, LLVMValueRef object);
