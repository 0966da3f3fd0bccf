/* All that the pages, summary.md and the terminal say about a run, as one JSON view. Its keys are
 * those that share/templates/report.html, cases.html and summary.md use. */
#pragma once

#include "driver/plot/draw.h"
#include "driver/report/common/results.h"

/* Adds the run's plots to `gallery`, whose palette is `palette`. */
json_t *report_view(const Results *results, Palette *palette, Gallery *gallery);
