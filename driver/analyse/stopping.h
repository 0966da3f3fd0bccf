/* Adaptive stopping: whether another round of processes would be worth its time. */
#pragma once

#include "driver/analyse/interval.h"

/* Every cell gets the first number of rounds, and none more than the second, unless the user asks
 * otherwise. The coverage of the intervals is tested for these. */
enum { STOPPING_MIN_ROUNDS = 5, STOPPING_MAX_ROUNDS = 100 };

typedef enum {
    NEED_NOTHING,
    NEED_PRECISION, /* it has a verdict, but a wide interval */
    NEED_VERDICT,
} Need;

/* What a cell needs after `rounds` rounds. */
Need stopping_need(Estimate speedup, Estimate time_ns, size_t rounds);
