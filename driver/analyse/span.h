/* Which calls a figure must cover to be true of a kernel whose calls are not all alike: some may be
 * rare and slow, or all may change in cost after a while. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Any `calls` calls in a row, from `first_call` on, cost about the same. */
typedef struct {
    int64_t first_call;
    int64_t calls;   /* 0 if a short turn is enough */
    bool has_spikes; /* this and the next are set by the survey */
    bool is_mild;
} CallSpan;

enum { MOST_SLICES = 1024 };

/* A look at one process's calls from the first, in slices of equally many. */
typedef struct {
    int64_t slice_calls;
    size_t count;
    double elapsed_ns[MOST_SLICES];
} Look;

/* If the look is full, joins its slices in pairs. */
void span_make_room(Look *look);

/* Takes out of `look` the slowness that another look at the same slices did not find near the same
 * calls. That was the machine's. Returns whether there was hardly any. */
bool span_confirm(Look *look, const Look *other);

/* Whether a notable part of its time is in a few slow slices. */
bool span_has_spikes(const Look *look);

/* Whether it is uneven by no more than a CPU's own moods can make it. */
bool span_is_mild(const Look *look);

/* The earliest and shortest span; false if the look is too short to show one. */
bool span_find(const Look *look, CallSpan *span);
