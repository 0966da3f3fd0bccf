/* Shares slots out among a function's values, and says which slots the baseline tier keeps in
 * registers. Doing this at build time is what lets that tier compile in one pass. */
#pragma once

#include "jit/cc/flow.h"

typedef struct Allocation {
    Word slot_count;
    Word registers[REGISTER_COUNT]; /* as in FunctionInfo */
    Word *live_registers;           /* for each node, a bit for each that lives on across it */
} Allocation;

/* Fills in the slot of each Place whose slot is not NO_INDEX. The body must know its liveness. */
Allocation allocate_slots(const Ir *ir, Body *body, const Flow *flow, Place *places);
