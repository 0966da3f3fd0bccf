/* Has code compiled or read from the disk cache, and installs it. For the holder of the lock, while
 * the server is not working; but for the totals. */
#pragma once

#include "jit/runtime/plan.h"

typedef enum Readiness { COMPILER_STARTING, COMPILER_READY, COMPILER_UNAVAILABLE } Readiness;

void compiler_install_cached(void);
/* Starts the server if need be. */
Readiness compiler_prepare(void);
void compiler_begin(Plan plan);
void compiler_finish(Plan plan);
/* For good. The server may be working. */
void compiler_stop(void);
/* For the child of a fork, which needs a server of its own. */
void compiler_forget(void);

uint64_t compiler_cpu_ns(void);
/* For a harness that reports memory: the most that the compiler's process has had resident. */
long aotjit_vm_compiler_rss_kb(void);
