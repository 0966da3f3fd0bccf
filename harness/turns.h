/* Making calls when the driver says so. Both do nothing unless it has asked for turns. They are
 * weak, since a program that runs inside another runtime is built without them. */
#pragma once

#include "harness/calls.h"

/* Moves to the CPU that the driver has kept busy. Returns the least calls to warm up with. */
int64_t harness_join_turns(void) __attribute__((weak));

/* Obeys orders until the phase is over. The times are as for harness_run_until_steady. */
void harness_take_turns(Phase *phase, int64_t steady_ns, int64_t limit_ns) __attribute__((weak));
