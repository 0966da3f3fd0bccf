#include "jit/runtime/compile_client/diagnosis.h"

#include "jit/common/exchange.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum { LOADER_FAILED = 127 };

#define APPEND(diagnosis, ...)                                                                     \
    snprintf((diagnosis)->text + strlen((diagnosis)->text),                                        \
             sizeof(diagnosis)->text - strlen((diagnosis)->text), __VA_ARGS__)

/* A process that runs into a limit can end in almost any way. */
static void mention_limit(Diagnosis *diagnosis, __rlimit_resource_t resource, char option,
                          rlim_t unit, const char *what) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        APPEND(diagnosis, " (`ulimit -%c` is %llu, which may be too %s)", option,
               (unsigned long long)(limit.rlim_cur / unit), what);
}

static void mention_memory_limits(Diagnosis *diagnosis) {
    mention_limit(diagnosis, RLIMIT_AS, 'v', 1024, "little memory");
    mention_limit(diagnosis, RLIMIT_DATA, 'd', 1024, "little memory");
}

/* strerror may allocate, to translate. */
Diagnosis diagnosis_of_setback(Setback setback) {
    Diagnosis diagnosis = {""};
    if (setback.step)
        APPEND(&diagnosis, "it needs %s: ", setback.step);
    APPEND(&diagnosis, "%s", strerrordesc_np(setback.error));
    if (setback.error == ENOMEM)
        mention_memory_limits(&diagnosis);
    if (setback.error == EAGAIN)
        mention_limit(&diagnosis, RLIMIT_NPROC, 'u', 1, "few processes");
    return diagnosis;
}

Diagnosis diagnosis_of_ending(Ending ending) {
    int status = ending.wait_status;
    Diagnosis diagnosis = {""};
    if (WIFSIGNALED(status)) {
        const char *name = sigabbrev_np(WTERMSIG(status));
        APPEND(&diagnosis, "the compiler died of SIG%s", name ? name : "RT");
        if (WTERMSIG(status) == SIGKILL)
            mention_limit(&diagnosis, RLIMIT_CPU, 't', 1, "little time");
    } else if (WEXITSTATUS(status) == COMPILER_OF_OTHER_VERSION) {
        return (Diagnosis){"it has changed since this program was linked; link the program again"};
    } else if (WEXITSTATUS(status) == COMPILER_WITHOUT_EXCHANGE) {
        APPEND(&diagnosis, "it cannot attach the shared memory");
    } else if (WEXITSTATUS(status) == LOADER_FAILED) {
        APPEND(&diagnosis, "its libraries cannot be loaded");
    } else {
        APPEND(&diagnosis, "it exited with status %d and no answer", WEXITSTATUS(status));
    }
    mention_memory_limits(&diagnosis);
    return diagnosis;
}
