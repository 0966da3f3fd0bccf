/* The phrases that the answers are made of. */
#pragma once

#include "driver/analyse/standings.h"
#include "driver/text/units.h"

/* Returns the new answer, which `answers` owns. */
json_t *add_answer(json_t *answers, const char *topic, const char *figure, const GString *sentence);

const char *cases(guint count);

/* " (1.21 to 1.25)", with `note` inside if it is not empty. */
void append_interval(GString *sentence, Figure (*format)(double), Estimate estimate,
                     const char *note);

/* The value and its interval. */
void append_ratio(GString *sentence, Estimate ratio);
void append_time(GString *sentence, Estimate time_ns);

/* " (1.21 to 1.25; geometric mean of 4 workloads, median 1.10×)" */
void append_mean_note(GString *sentence, const Standings *standings, const Record *record);

/* "faster in 3 of 4 workloads, the same in 1 and slower in 0", and then the same for cases. */
void append_record(GString *sentence, const Standings *standings, const Record *record);
