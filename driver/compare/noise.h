/* What two runs recorded of their machines' noise. They share no rounds, so load during one of them
 * shifts its times in a way that no interval shows. */
#pragma once

#include "driver/compare/pair.h"

/* The factor by which that noise alone may set the runs' times apart; 1 when both were quiet,
 * or did share their rounds. */
double noise_factor(const Pair *pair);

/* Whether either run found its machine noisy or busy. */
bool noise_was_noted(const Pair *pair);

/* A sentence that gives the figures of both. The caller frees it. */
char *noise_describe(const Pair *pair);
