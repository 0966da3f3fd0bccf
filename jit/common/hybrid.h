/* How a hybrid's native code gives the runtime a turn without a timer. Each call takes a charge
 * from its thread's `aotjit_countdown`, and *ticks* when that goes below zero. */
#pragma once

/* A function with a loop is charged more, since one call of it may take long. */
enum { CALL_CHARGE = 1, LOOP_CHARGE = 32 };
