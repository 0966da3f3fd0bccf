/* Estimates of what a loop's time goes to. */
#pragma once

#include "jit/optimise/analysis/analysis.h"

enum { LARGE_BODY = 40 }; /* in instructions */

unsigned cost_instructions(const Loop *loop);
/* 1 for a loop with none inside it. */
unsigned cost_depth(const Loop *loop);
/* The loads and stores in one run. With no constant bound and no profile, a loop counts as long. */
double cost_accesses(const Analysis *analysis, const Loop *loop);
/* Whether a loop with a latch is as slow as its floating-point sums, which must keep their order.
 * If their terms take longer, it pays to compute those in vectors and add them one by one. */
bool cost_waits_for_sums(const Loop *loop);
