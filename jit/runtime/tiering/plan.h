/* What to compile next, at which level, and how boldly. For the holder of the lock. */
#pragma once

#include "jit/runtime/state/vm.h"

typedef struct Plan {
    Unit *requested; /* NULL if all that waits must wait for a compile that is under way */
    Unit *unit;      /* is compiled for it; NULL if nothing need be, and it can leave the queue */
    Level level;
    bool is_pressed; /* much else is waiting */
    uint64_t urgency;
    uint32_t id; /* once it has begun */
} Plan;

/* `waiting` is a list through `next_queued`. There is a Plan under way, or a zeroed one, for each
 * of MOST_COMPILERS. */
Plan plan_next(Unit *waiting, const Plan *under_way);
/* Another process of this program had one, so this one is sure to, but for the code that it gets.
 */
void plan_note_backlog(void);
/* Whether the compile will take so long that more urgent ones should not wait for it. */
bool plan_is_huge(Plan plan);
CompileRequest plan_request(Plan plan);
