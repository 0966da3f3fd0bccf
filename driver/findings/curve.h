/* The shape of one process's warm-up curve. */
#pragma once

#include "driver/analyse/summary.h"

/* How often the time of a call settles at two thirds or less of the best level so far. */
double curve_steps(const ProcessSummary *summary);

/* Batches before the peak, the very first aside, that are twice as slow as those on both sides. */
double curve_spikes(const ProcessSummary *summary);
