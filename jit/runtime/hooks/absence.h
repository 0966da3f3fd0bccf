/* A stretch in which the VM has no process or thread of its own, for a call of the program's that
 * would otherwise see one, or leave one with more rights than the program has. Keeps errno. */
#pragma once

#include <stdbool.h>

typedef struct Absence {
    bool has_paused_queue, has_stopped_safepoints, has_stopped_watcher;
} Absence;

/* The compiler goes. */
Absence absence_of_compiler(void);
/* So do the threads for safepoints and reloads. */
Absence absence_of_all(void);
void absence_end(Absence absence);
/* They never come back, and the VM makes no more system calls than its log needs. */
void absence_make_final(void);
