/* Lays out one function's frame: gives each value its slot, or folds it into its users. */
#pragma once

#include "jit/frames/body.h"

/* Fills in the slots of `places` and finds the body's liveness. Returns how many slots are used. */
Word frame_assign_slots(const Ir *ir, Body *body, Place *places);
