/* The source lines on which any variant spends much of its time. */
#pragma once

#include "driver/explain/profile.h"

/* The hottest first, each with its "shares", one for each of `profiles` (Profile). It has "file",
 * "line" and "text", or for code without a line of the workload's only "text". */
json_t *hot_lines(const GPtrArray *profiles);
