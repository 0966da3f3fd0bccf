/* Finds out why variants differ on one case. docs/explain.md describes the steps. */
#pragma once

#include "driver/explain/race.h"

/* Builds and runs `variants` (Variant), of which the first is the baseline. Returns an explanation
 * (see analyse/explanation.h), in which a variant that failed has a "failure"; or NULL if the
 * machine failed. */
json_t *explain_case(const Case *subject, const GPtrArray *variants, GError **error);
