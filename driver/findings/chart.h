/* The plot of a claim: what its `bars`, `curves` or `stack` line names, or else what it tests. */
#pragma once

#include "driver/findings/sample.h"

/* NULL when the run has none of the figures. */
Plot *chart_plot(const Inquiry *inquiry, const char *title);
