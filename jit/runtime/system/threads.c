#include "jit/runtime/system/threads.h"

#include "jit/runtime/system/files.h"
#include "jit/runtime/system/signals.h"

#include <stdlib.h>
#include <string.h>

enum { FIELDS_FROM_STATE_TO_THREADS = 17 };

_Thread_local bool threads_is_in_vm;
/* Never more than the kernel counts, so that the program's threads are never too few. */
static _Atomic uint32_t vm_threads;

/* Left alone, the kernel starts a task on its creator's CPU and moves one of them only later. */
cpu_set_t threads_other_cpus(void) {
    cpu_set_t cpus = {0};
    int current = sched_getcpu();
    if (sched_getaffinity(0, sizeof cpus, &cpus) == 0 && current >= 0 && CPU_COUNT(&cpus) > 1)
        CPU_CLR((size_t)current, &cpus);
    return cpus;
}

static void *run_thread(void *body) {
    vm_threads++;
    threads_is_in_vm = true;
    ((void (*)(void))body)();
    vm_threads--;
    return NULL;
}

int threads_start(pthread_t *thread, void (*body)(void)) {
    cpu_set_t cpus = threads_other_cpus();
    sigset_t previous = signals_block();
    int error = pthread_create(thread, NULL, run_thread, (void *)body);
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
    if (!error)
        pthread_setaffinity_np(*thread, sizeof cpus, &cpus);
    return error;
}

uint32_t threads_in_program(void) {
    uint32_t own_before = vm_threads;
    char text[512];
    if (!files_read_text("/proc/self/stat", text, sizeof text))
        return UINT32_MAX;
    const char *field = strrchr(text, ')');
    bool main_has_ended = field && strncmp(field, ") Z", 3) == 0;
    for (int i = 0; field && i <= FIELDS_FROM_STATE_TO_THREADS; i++)
        field = strchr(field + 1, ' ');
    if (!field || own_before != vm_threads)
        return UINT32_MAX;
    return (uint32_t)strtoul(field, NULL, 10) - own_before - main_has_ended;
}

void threads_forget(void) {
    vm_threads = 0;
}
