#include "jit/runtime/system.h"

#include <fcntl.h>
#include <limits.h>
#include <linux/futex.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum {
    NS_PER_SECOND = 1000000000,
    THREAD_STACK_BYTES = 64 << 20, /* LLVM recurses deeply on large functions */
    FIELDS_FROM_STATE_TO_THREADS = 17,
};

/* Never more than the kernel counts, so that the program's threads are never too few. */
static _Atomic uint32_t vm_threads;
static _Thread_local bool on_vm_thread;

static uint64_t read_clock(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (uint64_t)time.tv_sec * NS_PER_SECOND + (uint64_t)time.tv_nsec;
}

uint64_t system_now_ns(void) {
    return read_clock(CLOCK_MONOTONIC);
}

uint64_t system_thread_cpu_ns(void) {
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

int system_close(int file) {
    return (int)syscall(SYS_close, file);
}

void system_wait(_Atomic uint32_t *word, uint32_t value, uint64_t timeout_ns) {
    struct timespec timeout = {(time_t)(timeout_ns / NS_PER_SECOND),
                               (long)(timeout_ns % NS_PER_SECOND)};
    syscall(SYS_futex, word, FUTEX_WAIT_PRIVATE, value, &timeout);
}

void system_wake(_Atomic uint32_t *word) {
    syscall(SYS_futex, word, FUTEX_WAKE_PRIVATE, INT_MAX);
}

static void *run_thread(void *body) {
    vm_threads++;
    on_vm_thread = true;
    ((void (*)(void))body)();
    vm_threads--;
    return NULL;
}

/* Left alone, the kernel starts a thread on its creator's CPU and moves one of them only later. */
static void avoid_this_cpu(pthread_attr_t *attributes) {
    cpu_set_t cpus;
    int current = sched_getcpu();
    if (current < 0 || sched_getaffinity(0, sizeof cpus, &cpus) != 0 || CPU_COUNT(&cpus) < 2)
        return;
    CPU_CLR((size_t)current, &cpus);
    pthread_attr_setaffinity_np(attributes, sizeof cpus, &cpus);
}

bool system_start_thread(void (*body)(void)) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    avoid_this_cpu(&attributes);
    sigset_t all, previous;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &previous);
    pthread_t thread;
    bool started = pthread_create(&thread, &attributes, run_thread, (void *)body) == 0;
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

bool system_on_vm_thread(void) {
    return on_vm_thread;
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
