/* One run of a whole program, from launch to exit, in its variant's copy of the project. */
#pragma once

#include "driver/measure/trial.h"

/* NULL if the cell fails; the caller owns the result. A cell's first run is in CHECK_ROUND. */
Process *job_run(Trial *trial, int round);

/* Fails the cell whose result is not the same as in its first run, or else the one that differs
 * from its reference. Both have had their first run. */
void job_compare(Trial *trial, Trial *reference);

/* The shell command that does the same. The caller frees it. */
char *job_shell_command(const Trial *trial);
