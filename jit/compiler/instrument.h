/* Levels 2 and 3: makes compiled code keep the counters, and the profile, as the interpreter does.
 */
#pragma once

#include "jit/speculate/job.h"

void instrument_source(const Source *source);
