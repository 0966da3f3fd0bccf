/* What a reader must know before quoting a run. */
#pragma once

#include "driver/analyse/summary.h"

/* An array of {"status", "subject", "message", "command"} for those of `cells` that failed. Cells
 * of one workload that failed with the same message share an entry. */
json_t *caveats_failures(const GPtrArray *cells);

/* The same for cells that were skipped, did no work, or carry a warning. */
json_t *caveats_remarks(const GPtrArray *cells);

/* Sentences to stand beside the headline: one for each whole program that ends with an error. */
json_t *caveats_alerts(const Summary *summary);

/* An array of sentences: a noisy machine, an unfinished run, unclear verdicts. */
json_t *caveats_warnings(const Summary *summary);
