/* Which files did these processes depend on? The kernel tells us of each path that they open or
 * look for (seccomp_unotify(2)), so it makes no difference which tool did so, or why. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A file that the processes used, and did not write themselves. */
typedef struct {
    char *path;  /* absolute, but with its links and ".." as they were given */
    char *stamp; /* as it was before they first used it */
    bool opened; /* or tried to; else they only asked after it */
    bool listed; /* a directory whose names they read */
} Input;

typedef struct {
    bool complete;       /* false where the kernel does not let us observe */
    GPtrArray *inputs;   /* Input */
    GHashTable *written; /* the paths of their own files: output, logs and scratch files */
} Observation;

/* Calls `work`, and observes the processes that it starts, with their descendants. Each use of a
 * path costs them some microseconds, and fails once this has returned. Paths under the `ignored`
 * directory are left out, as are /proc and /sys. Any thread may call it. */
Observation *observe(void (*work)(void *data), void *data, const char *ignored);

void observation_free(Observation *observation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Observation, observation_free)
