/* A comparison of runs as a JSON view, for the page, Markdown and the terminal. */
#pragma once

#include "driver/compare/pair.h"
#include "driver/plot/draw.h"

/* `pairs` holds at least one Pair, all with the same first run. */
json_t *compare_view(const GArray *pairs, Palette *palette, Gallery *gallery);
