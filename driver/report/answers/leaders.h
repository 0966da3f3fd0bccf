/* Who is in front in a run's standings, as far as the intervals can tell. */
#pragma once

#include "driver/analyse/standings.h"

typedef enum { RACE_STEADY, RACE_STARTUP } Race;

typedef struct {
    const Standing *first; /* by the figures alone */
    const Standing *second;
    guint count; /* of the variants that are not clearly behind the first, and itself */
    bool level;  /* all of those are known to be the same as the first */
} Leaders;

/* There are at least two variants. Appends the leaders' names to `sentence`. */
Leaders leaders_name(GString *sentence, const Standings *standings, Race race);

/* The fastest once warm, other than `except`. */
const Standing *leaders_fastest(const Standings *standings, const Standing *except);
