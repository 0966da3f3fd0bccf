/* Computed goto. The address of a label would belong to one tier's code, so each label gets a
 * number instead, and the jump becomes a switch. LLVM's code generator copies that back into the
 * end of each handler. */
#pragma once

#include "jit/ir/ir.h"

/* On a function: the number of its first label, and its labels in order. */
#define LABELS_ATTRIBUTE "aotjit-labels"

/* Before any pass has run. Leaves a function alone if its labels may be meant as places in code. */
void labels_number(const Ir *ir);
