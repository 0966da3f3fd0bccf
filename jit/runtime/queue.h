/* The compile queue, and the thread that serves it. The thread starts when something is first hot
 * and ends when it has long been idle, so that it never keeps a process alive. */
#pragma once

#include "jit/runtime/vm.h"

/* Adds `unit` unless it is already waiting. Blocks until it is served if `background=0`. */
void queue_request(Unit *unit);
/* Has the thread free the zombies. */
void queue_wake(void);

/* For a harness that waits for steady state: non-zero while a compile is queued or running. */
int aotjit_vm_busy(void);
