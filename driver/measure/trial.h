/* A cell while it is measured: launches its processes, and judges how each ended.
 * Whatever goes wrong becomes the cell's status and message, and the later calls do nothing. */
#pragma once

#include "driver/analyse/levels.h"
#include "driver/analyse/span.h"
#include "driver/measure/launch.h"

typedef enum {
    SPAN_UNKNOWN, /* there was no survey, or it saw too few calls */
    SPAN_FOUND,
    SPAN_LACKING, /* the workload has none, or none that this variant can afford */
} SpanState;

typedef struct {
    const Program *program;
    const Group *group;
    Cell *cell;
    double timeout_s;
    bool interactive; /* for `aotjit run`: show the output, and obey options in the environment */

    bool has_shifted;
    uint64_t shifted_checksum;

    /* What its check found. */
    bool takes_turns;
    int64_t first_call_end_ns; /* since the launch */
    double life_s, warm_up_s;
    double pace_ns; /* from one call to the next */
    int64_t calls_to_settle;
    int64_t rss_kb;

    /* How its processes are run. */
    double alone_s;    /* that each must be steady for, before any turn */
    double patience_s; /* to wait for that, beyond twice as long */
    int64_t data_kb;   /* about how much the workload has */
    CallSpan span;
    SpanState span_state;

    bool is_claimed;
    Level level; /* during the rounds */
} Trial;

/* Adds a cell to `group`, with the outcome of the program's build. */
Trial trial_begin(const Program *program, Group *group, double timeout_s);

bool trial_is_alive(const Trial *trial);
bool trial_is_in_vm(const Trial *trial); /* ours */
void trial_fail(Trial *trial, CellStatus status, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Fills the cache of a variant that starts on one. */
void trial_prime(Trial *trial);

enum { CHECK_ROUND = -1 };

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
Launched *trial_launch_timed(const Trial *trial, int round, double steady_s, int socket, int cpu);

/* What a process that has ended reported; NULL if it failed. The caller owns it. */
Process *trial_judge(Trial *trial, const Launched *launched);

/* Takes `process`, which may be NULL. */
void trial_add_process(Trial *trial, Process *process);

/* One process that makes `calls` calls, and sets the cell's checksum. */
void trial_call(Trial *trial, int64_t calls);

/* Has hyperfine time `runs` processes that make one call. */
void trial_time_startup(Trial *trial, int runs);

/* The command that makes `calls` calls, or for 0 runs until steady, and prints its report. */
char *trial_shell_command(const Trial *trial, int64_t calls, double steady_s);
