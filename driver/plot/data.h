/* A plot's data file: a block for each series of each panel, under a comment that names both. */
#pragma once

#include "driver/plot/placement.h"

/* Appends a block for each series that has points to draw, in order. */
void data_write(const Plot *plot, GString *data);
