/* How hot each unit is, and whether that is hot enough. Heat stands for time: each call and back
 * edge adds as much as its instructions are likely to cost. It halves with each half-life of the
 * program's CPU time, so code with a tiny share of the work never gets hot, however long it runs,
 * and waiting cools nothing. */
#pragma once

#include "jit/runtime/state/vm.h"

/* What one count adds. */
uint32_t heat_per_count(const Unit *unit);
/* Turns what the unit has counted since the last time into heat, and returns the counts. */
uint64_t heat_update(Unit *unit, uint64_t now_ns);
/* As it is after the decay that is due. */
uint64_t heat_of(Unit *unit);
/* OSR code counts nothing, but its loop is known to be hot. If time is short, its function can
 * wait. */
void heat_note_osr_entry(const Code *code);

/* For the next code that it, or its function, will get. */
uint64_t heat_needed(Unit *unit);
bool heat_wants_baseline(Word function);
/* From LLVM. */
bool heat_wants_code(Unit *unit);
/* Whether so much else has run since it last did that it has probably stopped. */
bool heat_is_stale(Unit *unit);

/* Cools what new code from LLVM covers. */
void heat_note_installed(const Code *code, uint64_t compile_ns);
/* After a failed guard has cost `code` its place: cools what it covered, and ages the profile. */
void heat_start_over(const Code *code);
