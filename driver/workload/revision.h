/* A workload in git: its commit, and its files as they were at another. The repository is only
 * read. */
#pragma once

#include "driver/workload/workload.h"

/* The commit that is checked out, with "-dirty" if the workload's tracked files differ from it;
 * NULL if git has none of them. The caller frees it. */
char *revision_current(const Workload *workload);

/* The workload as it is at `revision`, in a copy of that commit under the build directory. */
Workload *revision_load(const Workload *workload, const char *revision, GError **error);
