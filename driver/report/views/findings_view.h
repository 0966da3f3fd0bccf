/* The findings as the pages and the summaries show them. */
#pragma once

#include "driver/findings/outcome.h"
#include "driver/plot/draw.h"

/* `findings` holds Finding. Adds their plots to `gallery`. NULL when there are none. */
json_t *findings_view(const GPtrArray *findings, Gallery *gallery);

/* Returns the new entry, which has the outcome's colour. */
json_t *row_add_outcome(json_t *row, Outcome outcome);
