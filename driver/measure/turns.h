/* Has the processes of a round take turns on one CPU, so that a slow phase of the machine hits all
 * of them alike. */
#pragma once

#include "driver/measure/runner.h"

/* Launches a process of each of `trials` in order, lets each warm up alone, and then has all make
 * calls in turns for `turns_s` each. Adds the processes to their cells. */
void turns_run(Trial *const *trials, guint count, int round, double turns_s);
