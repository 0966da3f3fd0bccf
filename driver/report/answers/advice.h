/* Which variant to use for how long a job, in words. */
#pragma once

#include "driver/analyse/job_length.h"
#include "driver/plot/colours.h"

/* {"leads", "basis", "advice_sentence"}. Each lead has "jobs", "variant", "colour" and "gain". */
json_t *advice_view(const JobRace *race, Palette *palette);
