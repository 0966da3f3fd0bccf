/* The compile queue. It moves on only when one of the program's threads looks in, which code that
 * is waiting for a compile does often. */
#pragma once

#include "jit/runtime/state/vm.h"

/* Adds `unit` unless it is already waiting. Blocks until it is served if `background=0`. */
void queue_request(Unit *unit);
/* Installs a compile that has ended, and begins the next. Never waits. */
void queue_advance(void);
/* When the program ends. */
void queue_close(void);

/* For a harness that waits for steady state: non-zero while a compile is queued or running. */
int aotjit_vm_busy(void);
