/* Tests whether an ahead-of-time compiler gets a guess's gain if the source says as much: it edits
 * a copy of the workload, builds both, and times them. */
#pragma once

#include "driver/explain/race.h"

/* `guesses` are those that gained; see guesses.h. `copy` is a real path for the copy. Returns the
 * "changes" (each with a place and its new "text") and for each compiler the "gains" ("variant"
 * with a "gain" or a "failure"). Returns NULL if none of the guesses could be written into the
 * source. */
json_t *remedy_try(const Case *subject, const json_t *guesses, const char *copy);
