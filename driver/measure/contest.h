/* A group's cells, which are compared with each other: checking them, and planning their rounds. */
#pragma once

#include "driver/measure/effort.h"
#include "driver/measure/progress.h"
#include "driver/measure/trial.h"

typedef struct {
    Group *group;
    GArray *trials;      /* Trial, like group->cells */
    bool needs_solitude; /* its processes disturb each other if they live at once */
} Contest;

Trial *contest_trial(const Contest *contest, guint index);

/* The baseline, or when that has failed the first cell that has not; NULL when all have. */
Trial *contest_reference(const Contest *contest);

/* Pairs the cells of one group at two revisions, so that they take part in the same rounds. */
void contest_pair(const Contest *contest, const Contest *other);

/* Once its last process has ended. */
void contest_stop_servers(const Contest *contest);

/* Runs each cell once, until it is warm, and compares the checksums. */
void contest_check(const Contest *contest, const Progress *progress);

/* The same with a longer look at a VM, which decides how long its processes warm up. */
void contest_prepare(const Contest *contest, const Effort *effort, const Progress *progress);

/* After that: finds which calls the processes must time, and whether they can live at once. */
void contest_survey(Contest *contest, const Effort *effort);
