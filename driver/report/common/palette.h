/* The colours of a run's variants. */
#pragma once

#include "driver/analyse/summary.h"
#include "driver/plot/colours.h"

/* Colours every variant of the run, so that those that meet in a workload differ. */
void palette_add_run(Palette *palette, const Summary *summary);
