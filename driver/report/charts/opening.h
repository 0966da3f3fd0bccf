/* The picture that opens a report: total time against job length. */
#pragma once

#include "driver/analyse/job_length.h"
#include "driver/plot/plot.h"

Plot *opening_new(const char *baseline);

/* Draws those in front, the JIT and its toughest rival; in a small race, all. */
void opening_add_panel(Plot *plot, const char *title, const JobRace *race);

bool opening_draws(const Plot *plot, const char *variant);
