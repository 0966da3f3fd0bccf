/* A cell while it is measured: launches its processes one at a time, and judges how each ended.
 * Whatever goes wrong becomes the cell's status and message, and the later calls do nothing. */
#pragma once

#include "driver/measure/launch.h"

typedef struct {
    const Program *program;
    const Group *group;
    Cell *cell;
    double timeout_s;
    bool interactive; /* for `aotjit run`: show the output, and obey options in the environment */

    bool has_shifted;
    uint64_t shifted_checksum;
    int64_t first_call_end_ns; /* since the launch, in the latest process */
    double checked_call_ns;    /* a call at the end of the check */
    bool changes_late;
} Trial;

/* Adds a cell to `group`, with the outcome of the program's build. */
Trial trial_begin(const Program *program, Group *group, double timeout_s);

bool trial_is_alive(const Trial *trial);
void trial_fail(Trial *trial, CellStatus status, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Fills the cache of a variant that starts on one. */
void trial_prime(Trial *trial);

enum { CHECK_ROUND = -1 };

/* One process that runs until it has been steady for `steady_s`; NULL if it failed. The caller owns
 * it. `round` chooses the layout in memory. In CHECK_ROUND the workload's output is watched too. */
Process *trial_time(Trial *trial, int round, double steady_s);

/* One process that makes `calls` calls, and sets the cell's checksum. */
void trial_call(Trial *trial, int64_t calls);

/* Has hyperfine time `runs` processes that make one call. */
void trial_time_startup(Trial *trial, int runs);

/* The command that makes `calls` calls, or for 0 runs until steady, and prints its report. */
char *trial_shell_command(const Trial *trial, int64_t calls, double steady_s);
