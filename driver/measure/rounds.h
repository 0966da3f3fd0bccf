/* Measures groups of cells in rounds, each of which has one process of every cell that needs it. */
#pragma once

#include "driver/measure/contest.h"

/* Measures the cells of `contests` (Contest, prepared) that are still ok. */
void rounds_measure(const GArray *contests, Effort *effort, const Progress *progress);
