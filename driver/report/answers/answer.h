/* The sentences that open every report, computed from the standings. */
#pragma once

#include "driver/analyse/standings.h"

/* An array of {"topic", "figure", "caption", "sentence"}: the figure and its caption are the
 * sentence in a glance. */
json_t *answer_view(const Summary *summary, const Standings *standings);
