/* Independent jobs, on every CPU. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A job that fails sets `error`. */
typedef void ParallelJob(guint index, void *context, GError **error);

/* Runs `job` for each index below `count`, and waits for all. Of those that fail, the lowest
 * index's error is given, so that it is the same every time. */
bool parallel_for(guint count, ParallelJob *job, void *context, GError **error);
