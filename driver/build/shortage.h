/* Telling a failure of the machine from one of the workload. Each function gives the cause as a
 * sentence for an error, which the caller frees, or NULL if the machine was not at fault. */
#pragma once

#include "driver/build/workspace.h"

/* After a tool failed and printed `log`: it ran out of space or of memory, or was killed. */
char *shortage_in_build(const Workspace *workspace, const char *log);

/* After a process of the workload failed with `message`: it ran out of space. */
char *shortage_in_workload(const Workspace *workspace, const Workload *workload,
                           const char *message);
