/* A run's standings over only the cases and variants that the other run of its pair timed too. */
#pragma once

#include "driver/compare/pair.h"

typedef struct {
    GPtrArray *groups; /* GroupSummary: copies with the shared cells, and the best AOT of those */
    Standings *kernels;
    Standings *programs;
} Shared;

typedef enum { SIDE_FIRST, SIDE_LATER } Side;

/* Both sides have the same groups and cells, in the same order. */
Shared shared_part(const Pair *pair, Side side);
void shared_clear(Shared *shared);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Shared, shared_clear)
