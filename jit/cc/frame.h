/* Lays out a function's frame. */
#pragma once

#include "jit/cc/allocate.h"

/* Gives a slot to each value that its users cannot compute for themselves. */
Allocation frame_assign_slots(const Ir *ir, Body *body, const Flow *flow, Place *places);
