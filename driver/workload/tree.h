/* The files of a whole program's directory, which is only ever read. */
#pragma once

#include "driver/workload/workload.h"

/* Sets the project's `files` and `hash`. Left out are version control, aotjit's own results, and
 * what an earlier build left, which would pass for up to date. */
bool tree_list(Workload *workload, GError **error);

/* Copies those files, with their times, to the new directory `target`. */
bool tree_copy(const Workload *workload, const char *target, GError **error);
