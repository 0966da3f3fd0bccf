/* Launching a kernel's processes, which speak the harness's protocol, and judging what they report.
 */
#pragma once

#include "driver/measure/trial.h"

/* Fills the cache of a variant that starts on one. */
void harness_prime(Trial *trial);

/* A process, and the files that it reports in. */
typedef struct {
    Child *child;
    Mailbox *report, *events;
    int round;
    bool timed;
} Launched;

void launched_free(Launched *launched);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Launched, launched_free)

/* Launches a process that runs until it has been steady for `steady_s`, and may then take turns on
 * `cpu` by way of `socket`. `round` chooses the layout in memory. In CHECK_ROUND the workload's
 * output is watched too. */
Launched *harness_launch_timed(const Trial *trial, int round, double steady_s, int socket, int cpu);

/* What a process that has ended reported; NULL if it failed. The caller owns it. */
Process *harness_judge(Trial *trial, const Launched *launched);

/* One process that makes `calls` calls, and sets the cell's checksum. */
void harness_call(Trial *trial, int64_t calls);

/* Has hyperfine time `runs` processes that make one call. */
void harness_time_startup(Trial *trial, int runs);

/* The command that makes `calls` calls, or for 0 runs until steady, and prints its report. */
char *harness_shell_command(const Trial *trial, int64_t calls, double steady_s);
