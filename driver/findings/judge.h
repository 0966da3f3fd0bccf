/* Whether the samples of a run bear one comparison out. */
#pragma once

#include "driver/findings/outcome.h"
#include "driver/findings/sample.h"

/* Sets `*figures` to the measurements behind the outcome, in words. The caller frees it. */
Outcome judge(const Inquiry *inquiry, const Comparison *comparison, char **figures);
