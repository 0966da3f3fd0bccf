/* Room for the tables to grow in, so that they never move while the program runs. */
#pragma once

#include "jit/runtime/state/tables.h"

#define NOT_RELOADABLE "it is a hybrid, or is a program that builds only with an optimiser"

/* Moves the tables, as the VM starts. Ends the process if it cannot. */
void room_make(void);
/* Whether all of a rebuilt executable would fit. */
bool room_is_left_for(const Tables *built);
