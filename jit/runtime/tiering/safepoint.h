/* Safepoints: now and then, every thread that comes to a poll is stopped there for a moment. This
 * VM has no collector that needs them; they exist so that their cost can be measured. */
#pragma once

#include <stdbool.h>

/* Starts the thread that asks for them. */
void safepoint_start(void);
/* Ends that thread. False if there is none. */
bool safepoint_stop(void);
/* For the child of a fork, where nobody would end a safepoint. */
void safepoint_forget(void);
