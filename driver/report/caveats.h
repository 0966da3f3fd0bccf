/* What a reader must know before quoting a run. */
#pragma once

#include "driver/analyse/summary.h"

/* An array of {"status", "subject", "message", "command"} for the cells that failed. Cells of one
 * workload that failed with the same message share an entry. */
json_t *caveats_failures(const Summary *summary);

/* The same for cells that were skipped, did no work, or carry a warning. */
json_t *caveats_remarks(const Summary *summary);

/* An array of sentences: a noisy machine, an unfinished run, unclear verdicts. */
json_t *caveats_warnings(const Summary *summary);
