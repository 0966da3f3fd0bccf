/* One process of a cell while it lives. If it takes turns, it waits for orders once it is warm. */
#pragma once

#include "driver/measure/harness.h"
#include "harness/turn_protocol.h"

typedef struct {
    Trial *trial;
    Launched *launched;
    int socket[2];
    bool waiting;          /* for an order; if not, it has ended */
    int phase;             /* 0, then 1 after workload_shift */
    TurnAnswer answer;     /* its latest */
    GArray *turns[2];      /* Batch: those that count, in each phase, on the monotonic clock */
    bool vm_unfinished[2]; /* when it had its turns */
    GArray *pauses;
} Runner;

/* Returns when the process has been steady for `steady_s`. NULL if the cell has failed already. */
Runner *runner_start(Trial *trial, int round, double steady_s);

/* Each returns when the process waits again, and says whether it does. */
bool runner_call(Runner *runner, int64_t untimed_calls, int64_t calls);
bool runner_settle(Runner *runner);
bool runner_end_phase(Runner *runner);

/* Makes the latest calls count in the steady time. */
void runner_keep_turn(Runner *runner, int64_t calls);

/* Lets the process end, and frees the runner, which may be NULL. Returns NULL if the cell has
 * failed; the caller owns the result. */
Process *runner_finish(Runner *runner);

/* The same, for a process whose times nobody wants. */
void runner_dismiss(Runner *runner);
