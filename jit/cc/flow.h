/* A guess, from the shape of a function alone, at how often each of its blocks runs. */
#pragma once

#include "jit/frames/body.h"

typedef struct Flow {
    double *runs; /* by block order, for each call of the function */
} Flow;

Flow flow_guess(const Ir *ir, const Body *body);
/* How much the block's speed matters. Unlike `runs`, it does not vanish behind a row of tests. */
double flow_weight(const Flow *flow, const Block *block);
/* The instructions that one time round `loop` runs, or if that is NULL one call, without those of
 * the loops inside. */
Word flow_cost(const Flow *flow, const Body *body, const Loop *loop);
