/* Progress on standard error: one changing line on a terminal, and plain lines elsewhere. */
#pragma once

#include "driver/store/run.h"

typedef struct Progress Progress;

Progress *progress_new(int cell_count);
void progress_free(Progress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Progress, progress_free)

/* Called before each process. */
void progress_show(const Progress *progress, const Group *group, const Cell *cell);

/* Counts a finished group's cells, and says what is wrong with any, and how to see it again. */
void progress_finish(Progress *progress, const Group *group);
