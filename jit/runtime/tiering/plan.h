/* What to compile next, at which level, and how boldly. For the holder of the lock. */
#pragma once

#include "jit/runtime/state/vm.h"

typedef struct Plan {
    Unit *requested; /* leaves the queue */
    Unit *unit;      /* is compiled for it; NULL if nothing need be */
    Level level;
    uint32_t id; /* once it has begun */
} Plan;

/* `waiting` is a list, through `next_queued`, that is not empty. */
Plan plan_next(Unit *waiting) __attribute__((nonnull));
CompileRequest plan_request(Plan plan);
