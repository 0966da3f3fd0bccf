/* How hot each unit is, and whether that is hot enough. Heat is calls and back edges, and halves
 * with each half-life, so code that runs steadily but seldom never gets hot. */
#pragma once

#include "jit/runtime/state/vm.h"

/* Turns what the unit has counted since the last time into heat, and returns that amount. */
uint64_t heat_update(Unit *unit, uint64_t now_ns);
/* Final OSR code counts nothing, but its loop is known to be hot. */
void heat_note_osr_entry(const Unit *loop);

/* For better code than it has. */
uint64_t heat_needed(Unit *unit);
bool heat_wants_code(Unit *unit);
/* Hot enough for its final code. */
bool heat_is_ripe(Unit *unit);
/* Whether so much else has run since it last did that it has probably stopped. */
bool heat_is_stale(Unit *unit);

/* In a large program the many lukewarm functions add up, so from now on they get quick code too. */
void heat_admit_lukewarm(void);
bool heat_admits_lukewarm(void);

/* Cools what new code covers. */
void heat_note_installed(const Code *code, uint64_t compile_ns);
/* After a failed guard has cost `code` its place: cools what it covered, and ages the profile. */
void heat_start_over(const Code *code);
