/* The sceptic's questions: what if each case had its best ahead-of-time build, what about code
 * that our compiler was not tuned on, and what is left for a JIT once both have that compiler? */
#pragma once

#include "driver/analyse/standings.h"

/* Whether there are several ahead-of-time builds. With one, "the best" would claim too much. */
bool has_choice_of_rivals(const Standings *standings);

/* Each adds an answer, unless the run cannot give one. */
void answer_best_rival(json_t *answers, const Standings *standings);
void answer_untuned(json_t *answers, const Standings *standings);
void answer_run_time(json_t *answers, const Standings *standings);
