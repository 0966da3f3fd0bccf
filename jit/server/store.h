/* All that the server remembers: programs, with their profiles and code, within a bound on memory.
 * Any thread may call these. */
#pragma once

#include "jit/server/worker.h"

#include <glib.h>

typedef struct Program Program;

void store_start(size_t most_bytes);
/* Lets go of the compilers that have ended. */
void store_tidy(void);

/* Both keep the program until store_release. NULL if it is unknown, or if there is no room for it.
 * store_add takes over the subject's tables. */
Program *store_find(const Hello *hello);
Program *store_add(const Subject *subject);
void store_release(Program *program);

/* These never change. The worker is for the thread whose turn it is. */
const Subject *store_subject(const Program *program);
Worker *store_worker(Program *program);

/* Adds the branches and calls that `image` has seen to the program's profile, and the reverse. */
void store_share_profile(Program *program, const Image *image);

typedef enum Outcome { OUTCOME_FOUND, OUTCOME_YOUR_TURN, OUTCOME_WAITED } Outcome;

/* Adds to `records` (GBytes) the code that suits the request, and all that is new to its process.
 * If there is none, it gives the caller the turn to compile, or waits for up to a second. */
Outcome store_look_up(Program *program, const CompileRequest *request, const Image *image,
                      GPtrArray *records);
/* For the thread whose turn it is. Returns a copy of the code with its serial, which the caller
 * unrefs. */
GBytes *store_keep(Program *program, const Compiled *compiled, const CompileRequest *request,
                   const Image *image);
void store_end_turn(Program *program);
