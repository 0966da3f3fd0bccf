/* Adaptive stopping: whether another round of processes would be worth its time. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Every cell gets the first number of rounds, and none more than the second, unless the user asks
 * otherwise. The coverage of the intervals is tested for these. */
enum { STOPPING_MIN_ROUNDS = 5, STOPPING_MAX_ROUNDS = 15 };

/* Whether a cell's speed-up is known well enough. Entry i of each array is the steady time of the
 * process of round i (phase_steady_ns), or NAN if there was none. */
bool stopping_is_precise(const double *baseline_ns, const double *cell_ns, size_t rounds);
