/* One figure for each of the cells that were measured in the same rounds, such that every speed-up
 * is the quotient of two figures.
 *
 * A round in which the machine was slow is slow for all its cells. That drift is taken out first,
 * so a cell that had more rounds than another is still compared with it fairly. */
#pragma once

#include "driver/analyse/layouts.h"

typedef struct {
    double *times_ns; /* one for each round; NAN where the cell has none */
    size_t rounds;
    Estimate typical; /* set by levels_estimate */
} Level;

/* All NAN, for `rounds` rounds. */
Level level_new(size_t rounds);
void level_clear(Level *level);

/* The levels have equally many rounds. */
void levels_estimate(Level *const *levels, size_t count);

/* How many times faster `level` is than `reference`, which was estimated with it. */
Estimate level_speedup(const Level *reference, const Level *level);
