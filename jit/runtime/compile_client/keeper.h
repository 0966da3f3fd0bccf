/* The keeper: a process between the program and the compiler, so that `wait` finds neither, their
 * end sends no signal, and they hold none of the program's files. Each compiler has one, and a
 * forked child has none. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* What could not be done, if anything. */
typedef struct Setback {
    const char *step; /* NULL for the compiler's own exec */
    int error;        /* 0 or an errno */
} Setback;

/* How the compiler ended. */
typedef struct Ending {
    int wait_status;
    uint64_t cpu_ns;
} Ending;

/* On any thread. */
bool keeper_is_running(unsigned index);

/* For the holder of the lock. */

/* The compiler's standard input is the program's executable. Any earlier one must be stopped. */
Setback keeper_start(unsigned index, const char *const *arguments, const char *const *environment);
/* Ends both and waits for them, so that their CPU time counts as the program's. Zeros if there are
 * none. */
Ending keeper_stop(unsigned index);
