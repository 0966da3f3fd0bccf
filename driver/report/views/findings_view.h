/* The findings as the pages and the summaries show them. */
#pragma once

#include "driver/plot/draw.h"

/* `findings` holds Finding. Adds their plots to `gallery`. NULL when there are none. */
json_t *findings_view(const GPtrArray *findings, Gallery *gallery);
