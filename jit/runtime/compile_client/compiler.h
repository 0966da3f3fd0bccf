/* The compilers, as the program sees them: processes that are started when there is work for them.
 * With `server=` they are relays. An `index` is below MOST_COMPILERS. */
#pragma once

#include "jit/runtime/state/events.h"

typedef enum Readiness { COMPILER_READY, COMPILER_STARTING, COMPILER_UNAVAILABLE } Readiness;

/* With neither code nor an error, the compiler ended for lack of work just as it was asked, or the
 * server was lost. */
typedef struct Answer {
    const Compiled *compiled; /* both last until the next request */
    const char *error;
    size_t bytes;   /* of `compiled` and the records after it, which a server may add */
    bool is_cached; /* they were not compiled for this request */
    Effort effort;
} Answer;

/* On any thread. */

bool compiler_is_available(void);
bool compiler_is_working(unsigned index);
/* For one that is working. May return early. */
void compiler_wait(void);
/* Of all that this process has started. A compile that is under way counts once it is stopped. */
uint64_t compiler_cpu_ns(void);
/* For a harness that reports memory: the sum of the most that each has had resident. */
long aotjit_vm_compiler_rss_kb(void);

/* For the holder of the lock, while that compiler is not working. */

/* Starts it if need be. */
Readiness compiler_prepare(unsigned index);
void compiler_ask(unsigned index, const CompileRequest *request);
Answer compiler_answer(unsigned index);

/* For the holder of the lock. */

/* All of them, until the next compiler_prepare. */
void compiler_stop(void);
void compiler_stop_for_good(void);
/* For the child of a fork, which needs one of its own. */
void compiler_forget(void);
