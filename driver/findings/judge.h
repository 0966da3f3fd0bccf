/* Whether the samples of a run bear one comparison out. */
#pragma once

#include "driver/findings/outcome.h"
#include "driver/findings/sample.h"

/* Sets `*figures` to the measurements behind the outcome, in words. The caller frees it. */
Outcome judge(const Inquiry *inquiry, const Comparison *comparison, char **figures);

/* "time per call of run/4 under jit: 1.20 µs", a line for each measurement that has a figure. The
 * caller frees it. */
char *judge_readings(const Inquiry *inquiry, const Comparison *comparison);
