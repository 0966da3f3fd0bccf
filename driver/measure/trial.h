/* A cell while it is measured: whatever goes wrong becomes the cell's status and message, and the
 * later calls do nothing. */
#pragma once

#include "driver/analyse/levels.h"
#include "driver/analyse/span.h"
#include "driver/measure/launch.h"
#include "driver/measure/server.h"

typedef enum {
    SPAN_UNKNOWN, /* there was no survey, or it saw too few calls */
    SPAN_FOUND,
    SPAN_LACKING, /* the workload has none, or none that this variant can afford */
} SpanState;

/* How a whole program ended, and hashes of its output. */
typedef struct {
    int status;
    uint64_t printed, written;
} JobResult;

typedef struct Trial {
    const Program *program;
    const Group *group;
    Cell *cell;
    double timeout_s;
    bool interactive; /* for `aotjit run`: show the output, and obey options in the environment */
    const char *more_options; /* for `aotjit explain`, like the next; or NULL */
    const char *const *more_assignments;

    Server *server; /* NULL unless it is running */

    bool has_shifted;
    uint64_t shifted_checksum;
    JobResult result;
    bool changes_its_tree;

    /* What its check found. */
    bool takes_orders; /* its harness can take turns */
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
    const struct Trial *twin; /* the same cell at another revision, or NULL */
    Level level;              /* during the rounds */
} Trial;

/* Adds a cell to `group`, with the outcome of the program's build. */
Trial trial_begin(const Program *program, Group *group, double timeout_s);

bool trial_is_alive(const Trial *trial);
bool trial_is_in_vm(const Trial *trial); /* ours */
void trial_fail(Trial *trial, CellStatus status, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Gives a cell that is ok a message. */
void trial_warn(Trial *trial, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Returns whether the variant starts on a cache, which a process must then fill. */
bool trial_empty_cache(const Trial *trial);

/* Around all of a cell's processes. They do nothing unless its variant has a compile server. */
void trial_start_server(Trial *trial);
void trial_stop_server(Trial *trial);

enum { CHECK_ROUND = -1, NO_ROUND = -2 };

/* The variant's command, without arguments. `round` chooses the layout in memory. */
Launch *trial_launch(const Trial *trial, int round, const char *events_path);

/* For a process that has ended. trial_judge_end returns whether the cell is still ok. */
void trial_kill_strays(Trial *trial, const Child *child, int round);
bool trial_judge_end(Trial *trial, const Child *child, const char *what);
void trial_judge_events(Trial *trial, const Process *process);

/* "; it last said: ..." or "". The caller frees it. */
char *trial_last_words(const Child *child);

/* Takes `process`, which may be NULL. */
void trial_add_process(Trial *trial, Process *process);
