/* What the source calls a value, for the event log. */
#pragma once

#include "jit/ir/ir.h"

/* Keeps that in the values' names. It must come before any pass, while each variable still has a
 * place in memory and each field an address. */
void variables_name(const Ir *ir);

/* Such as "field image->width" or "variable length"; NULL if it is not known. */
const char *variables_describe(const Ir *ir, LLVMValueRef value);
