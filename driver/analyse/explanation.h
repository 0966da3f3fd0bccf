/* What `aotjit explain` found out about one case, as JSON. A run keeps it in explanations/.
 *
 *   workload, kernel, size
 *   failures    the variants that failed: name, failure (a cell's status), message
 *   variants    the others: name, time_ns, speedup, samples, processes, counts, loop
 *   lines       the hot lines: file, line, text, and shares like `variants`
 *   vm          the variant that `guesses` and `passes` are about, if any runs in our VM
 *   guesses     kind, what, values, function, file, line, failed, failed_after_shift, options, gain
 *   passes      name, count, options, gain
 *   remedy      if a guess gained: changes, gains; empty if none could be written into the source
 *
 * The headers in driver/explain have the details. A reader must bear with any member's absence. */
#pragma once

#include "driver/analyse/interval.h"
#include "driver/support/fields.h"

/* A speed-up or a gain, with its interval. One that was not measured is left out. */
void explanation_set_ratio(json_t *object, const char *key, Estimate ratio);
Estimate explanation_ratio(const json_t *object, const char *key);
