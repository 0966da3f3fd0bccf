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
} ChildSpec;

typedef struct {
    int start_errno; /* why it could not be started, or 0 */
    bool timed_out;
    int wait_status;
    int64_t launched_ns, ended_ns; /* on the monotonic clock */
    int64_t cpu_ns;
    GString *out, *err;
} Child;

Child *child_run(const ChildSpec *spec);
void child_free(Child *child);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Child, child_free)

bool child_succeeded(const Child *child);

/* "was killed by SIGSEGV (Segmentation fault)", "exited with status 3", ... The caller frees it. */
char *child_describe_end(const Child *child);

/* The standard output of a command that succeeds, trimmed; else NULL. The caller frees it. */
char *child_output(const char *const *argv);

/* Kills what finished children left running, and says whether there was any. Call it only while no
 * child_run is in progress. */
bool child_kill_strays(void);

/* The numbers of the first `count` CPUs that we may use, as "0,1". The caller frees it. */
char *child_cpu_list(int count);

int64_t monotonic_ns(void);
