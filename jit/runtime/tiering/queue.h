/* The compile queue. It moves on only when one of the program's threads looks in, which code that
 * is waiting for a compile does often. */
#pragma once

#include "jit/runtime/state/vm.h"

/* Adds `unit` unless it is already waiting. Blocks until it is served if `background=0`. */
void queue_request(Unit *unit);
/* At once, since it takes less time than a request would. */
void queue_compile_baseline(Word function);
/* Installs a compile that has ended, and begins the next. Waits only if `vm.compiler_is_brief`. */
void queue_advance(void);

/* Ends the compiler and empties the queue; what is still hot will ask again. If it returns true, no
 * compiler is started until queue_resume. */
bool queue_pause(void);
void queue_resume(void);
/* If not, there has never been a compiler. */
bool queue_was_used(void);
/* For good. */
void queue_close(void);
/* For the child of a fork, which holds the lock. */
void queue_forget(void);

/* For a harness that waits for steady state: non-zero while a compile is queued or running. */
int aotjit_vm_busy(void);
/* For the holder of the lock: ends the compilers, and drops all requests. */
void queue_interrupt(void);
