/* Has code compiled or read from the disk cache, and installs it. For the holder of the lock, while
 * the compiler is not working; but for the totals. */
#pragma once

#include "jit/runtime/tiering/plan.h"

typedef enum Readiness { COMPILER_STARTING, COMPILER_READY, COMPILER_UNAVAILABLE } Readiness;

void install_from_disk(void);
/* Starts the compiler if need be. */
Readiness install_prepare(void);
void install_begin(Plan plan);
void install_finish(Plan plan);
/* For good. The compiler may be working. */
void install_stop(void);
/* For the child of a fork, which needs a compiler of its own. */
void install_forget(void);

uint64_t compiler_cpu_ns(void);
/* For a harness that reports memory: the most that the compiler's process has had resident. */
long aotjit_vm_compiler_rss_kb(void);
