/* Alias checks: a guard in front of a loop nest that its arrays do not overlap. Loads can then stay
 * in registers across stores, and an unrolled nest can be vectorised as a whole.
 *
 * Legal because two accesses are promised to be apart only if their extents were compared. That
 * holds for one run of the nest, but LLVM takes a promise to hold between runs too. So where the
 * nest can run again, a fence stands in front of it that no access can cross. */
#pragma once

#include "jit/optimise/analysis/analysis.h"

uint32_t arrays_separate(Pipeline *pipeline);
/* The same for one nest. Returns 1 if it got checks, and else 0. */
uint32_t arrays_separate_in(const Analysis *analysis, const Loop *loop);
/* False if that is sure to do nothing. */
bool arrays_may_gain(const Analysis *analysis, const Loop *loop);
