/* Running other programs, such that none outlives aotjit, even when that is killed with SIGKILL.
 * Any thread may call child_run. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum {
    OUTPUT_KEEP,        /* the end of standard output and of standard error */
    OUTPUT_KEEP_ERRORS, /* standard output goes to /dev/null */
    OUTPUT_SHOW,        /* both go to our standard error */
} ChildOutput;

typedef struct {
    const char *const *argv;
    const char *const *environment; /* NULL for ours */
    const char *directory;          /* NULL for ours */
    double timeout_s;               /* 0 for none */
    int cpus;                       /* how many of our CPUs it may use; 0 for all */
    ChildOutput output;
    int channel; /* becomes its descriptor 3; 0 for none */
} ChildSpec;

typedef struct {
    int start_errno; /* why it could not be started, or 0 */
    bool timed_out;
    int wait_status;
    int64_t launched_ns, ended_ns; /* on the monotonic clock */
    int64_t cpu_ns;
    GString *out, *err;

    /* While it lives. */
    GPid pid; /* else 0 */
    int pidfd, out_pipe[2], err_pipe[2];
    double seconds_left;
} Child;

/* Starts it, and waits for its end. */
Child *child_run(const ChildSpec *spec);

/* The same in steps. child_await returns true when `descriptor` (or -1) can be read, and false once
 * the child has ended. Only the time in it counts against the timeout. */
Child *child_start(const ChildSpec *spec);
bool child_await(Child *child, int descriptor);

/* A child that lives beside the others, and is no stray. Its output goes to the descriptor `log`.
 * child_stop_helper sends it SIGTERM and waits for its end. For the main thread. */
Child *child_start_helper(const char *const *argv, int log);
void child_stop_helper(Child *child);

/* The child must have ended. */
void child_free(Child *child);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Child, child_free)

bool child_succeeded(const Child *child);

/* "was killed by SIGSEGV (Segmentation fault)", "exited with status 3", ... The caller frees it. */
char *child_describe_end(const Child *child);

/* The standard output of a command that succeeds, trimmed; else NULL. The caller frees it. */
char *child_output(const char *const *argv);

/* Kills what finished children left running, and says whether any would not end by itself. Does
 * nothing while a child lives. */
bool child_kill_strays(void);

/* The numbers of the first `count` CPUs that we may use, as "0,1". The caller frees it. */
char *child_cpu_list(int count);

int64_t monotonic_ns(void);
