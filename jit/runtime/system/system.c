#include "jit/runtime/system/system.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { CHUNK_BYTES = 64 << 10, FIELDS_FROM_STATE_TO_THREADS = 17 };

_Thread_local bool system_is_in_vm;
/* Never more than the kernel counts, so that the program's threads are never too few. */
static _Atomic uint32_t vm_threads;

int system_close(int file) {
    return (int)syscall(SYS_close, file);
}

void *system_map(size_t bytes) {
    void *pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return pages == MAP_FAILED ? NULL : pages;
}

void *system_allocate(size_t bytes) {
    static char *chunk;
    static size_t used_bytes;
    if (bytes > CHUNK_BYTES / 2)
        return system_map(bytes);
    if (!chunk || used_bytes + bytes > CHUNK_BYTES) {
        chunk = system_map(CHUNK_BYTES);
        used_bytes = 0;
    }
    char *piece = chunk ? chunk + used_bytes : NULL;
    used_bytes += bytes + -bytes % _Alignof(max_align_t);
    return piece;
}

/* Left alone, the kernel starts a task on its creator's CPU and moves one of them only later. */
cpu_set_t system_other_cpus(void) {
    cpu_set_t cpus = {0};
    int current = sched_getcpu();
    if (sched_getaffinity(0, sizeof cpus, &cpus) == 0 && current >= 0 && CPU_COUNT(&cpus) > 1)
        CPU_CLR((size_t)current, &cpus);
    return cpus;
}

static void *run_thread(void *body) {
    vm_threads++;
    system_is_in_vm = true;
    ((void (*)(void))body)();
    vm_threads--;
    return NULL;
}

bool system_start_thread(void (*body)(void)) {
    cpu_set_t cpus = system_other_cpus();
    sigset_t previous = system_block_signals();
    pthread_t thread;
    bool started = pthread_create(&thread, NULL, run_thread, (void *)body) == 0;
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
    if (started) {
        pthread_setaffinity_np(thread, sizeof cpus, &cpus);
        pthread_detach(thread);
    }
    return started;
}

uint32_t system_program_threads(void) {
    uint32_t own_before = vm_threads;
    char text[512];
    int file = openat(AT_FDCWD, "/proc/self/stat", O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return UINT32_MAX;
    ssize_t length = pread(file, text, sizeof text - 1, 0);
    system_close(file);
    text[length > 0 ? length : 0] = '\0';
    const char *field = strrchr(text, ')');
    bool main_has_ended = field && strncmp(field, ") Z", 3) == 0;
    for (int i = 0; field && i <= FIELDS_FROM_STATE_TO_THREADS; i++)
        field = strchr(field + 1, ' ');
    if (!field || own_before != vm_threads)
        return UINT32_MAX;
    return (uint32_t)strtoul(field, NULL, 10) - own_before - main_has_ended;
}

void system_forget_threads(void) {
    vm_threads = 0;
}

sigset_t system_block_signals(void) {
    sigset_t all, previous;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &previous);
    return previous;
}

bool system_in_signal_handler(void) {
    sigset_t blocked;
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    for (int number = 1; number < NSIG; number++) {
        struct sigaction action;
        if (sigismember(&blocked, number) == 1 && sigaction(number, NULL, &action) == 0 &&
            action.sa_handler != SIG_DFL && action.sa_handler != SIG_IGN)
            return true;
    }
    return false;
}
