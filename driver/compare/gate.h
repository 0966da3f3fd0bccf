/* The gates of `compare`: a later run passes only when every cell that the first run measured is
 * shown to compute the same result, and to cost at most so much more. */
#pragma once

#include "driver/support/fields.h"

#include <math.h>

typedef enum { COST_TIME, COST_STARTUP, COST_MEMORY, COST_COUNT } Cost;

typedef struct {
    double percent[COST_COUNT]; /* NAN where there is no limit */
} Limits;

#define NO_LIMITS ((Limits){{NAN, NAN, NAN}})

/* "fail-if-slower", ... */
const char *gate_option(Cost cost);

/* For each Pair. NULL without limits, and else {"outcome", "sentence", "objections"}, each of the
 * last with "label", "tone" and "text". Unless it passed, `error` is set too: to STATUS_UNDECIDED
 * when noise alone stands in the way, and otherwise to STATUS_FAILED. */
json_t *gate_check(const GArray *pairs, Limits limits, GError **error);
