/* What the VM must know of the process that it is in, before it starts another or ends one. */
#pragma once

#include <stdbool.h>

typedef enum Standing {
    PROCESS_OWN,
    /* Forked without the handlers of pthread_atfork, so the VM's state is still the parent's. */
    PROCESS_UNCLAIMED,
    /* The VM has not started, the memory is the parent's as after vfork, or it has been sealed. */
    PROCESS_OFF_LIMITS,
} Standing;

Standing process_standing(void);
/* Makes it PROCESS_OWN. False if there is no memory for that. */
bool process_claim(void);
/* For good, and for its children too: a system call of the VM's might now be fatal. */
void process_seal(void);
bool process_is_sealed(void);

/* Notes whether this process adopts orphans, as a subreaper or as number 1. */
void process_note_reaper(void);
/* Whether its orphans would go to another process of the program. */
bool process_has_reaper(void);

/* Whether this thread's children would be in a PID namespace other than its own. */
bool process_has_unshared_pids(void);
