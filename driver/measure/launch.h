/* The command line and environment that start a built program. */
#pragma once

#include "driver/build/program.h"

/* A file in memory that a child writes by its path: it needs no disk, and cannot be left behind. */
typedef struct {
    int descriptor;
    char *path;
} Mailbox;

Mailbox *mailbox_new(void);
char *mailbox_text(const Mailbox *mailbox);
void mailbox_free(Mailbox *mailbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mailbox, mailbox_free)

typedef struct {
    const Program *program;
    GPtrArray *argv;
    GPtrArray *assignments; /* NAME=value, on top of our environment */
} Launch;

/* The program, to which the caller adds the harness's arguments. `kernel` and `cache` stand for
 * {kernel} and {cache} in its settings. `more_options` and `events_path` may be NULL. */
Launch *launch_new(const Program *program, const char *kernel, const char *cache,
                   const char *more_options, const char *events_path);
void launch_free(Launch *launch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Launch, launch_free)

/* Starts it in its directory, on the variant's CPUs. `channel` is as in ChildSpec. */
Child *launch_start(const Launch *launch, double timeout_s, ChildOutput output, int channel);

/* One simple command that does the same, so that perf, gdb or hyperfine can be put before it. */
char *launch_shell_command(const Launch *launch);
