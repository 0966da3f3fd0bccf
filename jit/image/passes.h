/* The VM's passes, as an image runs them. */
#pragma once

#include "jit/image/whole.h"

/* Runs on the pipeline's function the rows of common/passes.def from `first` to `last`, but for the
 * VM's own. */
void passes_run(Whole *whole, PassId first, PassId last);
/* 0 unless an optional pass has that name. */
PassSet passes_named(const char *name);
/* Says on standard error what has been done to the pipeline's function since the last call, if the
 * options ask for that. */
void passes_report(Whole *whole);
