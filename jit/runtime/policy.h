/* The tier policy: when something is hot, what to compile for it, and at which level. */
#pragma once

#include "jit/runtime/vm.h"

/* For the interpreter, when a loop's counter reaches its limit: the OSR code to enter, or NULL. */
OsrEntry policy_loop_entry(Word loop);
/* After a failed guard has cost `code` its place. */
void policy_start_over(const Code *code);

/* For the holder of the lock. */

typedef struct Plan {
    Unit *requested; /* leaves the queue */
    Unit *unit;      /* is compiled for it; NULL if nothing need be */
    Level level;
} Plan;

/* `waiting` is a list, through `next_queued`, that is not empty. */
Plan policy_plan(Unit *waiting) __attribute__((nonnull));
CompileRequest policy_request(Plan plan);
void policy_installed(const Code *code, uint64_t compile_ns);
