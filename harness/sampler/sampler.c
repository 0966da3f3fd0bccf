/* A library that `aotjit explain` preloads, to see where a program spends its time. It needs
 * neither hardware counters nor the right to use perf. At each tick of the process's CPU clock it
 * adds a line to $AOTJIT_SAMPLES:
 *
 *     PID TIME_NS ADDRESS FILE
 *
 * The address is hexadecimal, and as the file has it. Code that is in no file has "-". Only
 * executables under $AOTJIT_SAMPLED are sampled, so a shell or the VM's compiler is not. */
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <link.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <time.h>
#include <ucontext.h>
#include <unistd.h>

/* Not SIGPROF, which a program may have a use for. */
#define SAMPLE_SIGNAL (SIGRTMAX - 3)

enum { PERIOD_NS = 1000000, MOST_SEGMENTS = 256 };

typedef struct {
    uintptr_t start, bytes, shift;
    const char *file;
} Segment;

static Segment segments[MOST_SEGMENTS];
static int segment_count;
static char executable[PATH_MAX], samples_path[PATH_MAX];

static uintptr_t address_in(const ucontext_t *context) {
#if defined(__x86_64__)
    return (uintptr_t)context->uc_mcontext.gregs[REG_RIP];
#elif defined(__aarch64__)
    return context->uc_mcontext.pc;
#else
#error aotjit explain samples programs on x86-64 and AArch64 only
#endif
}

/* The file is not kept open, since the program may close or count its descriptors. */
static void take_sample(int signal_number, siginfo_t *details, void *context) {
    (void)signal_number, (void)details;
    const int saved_errno = errno;
    const uintptr_t address = address_in(context);
    Segment segment = {.file = "-"};
    for (int i = 0; i < segment_count; i++)
        if (address - segments[i].start < segments[i].bytes)
            segment = segments[i];
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    char numbers[64];
    const int length =
        snprintf(numbers, sizeof numbers, "%d %" PRId64 " %" PRIxPTR " ", getpid(),
                 (int64_t)now.tv_sec * 1000000000 + now.tv_nsec, address - segment.shift);
    const struct iovec parts[] = {
        {numbers, (size_t)length}, {(char *)segment.file, strlen(segment.file)}, {"\n", 1}};
    const long file = syscall(SYS_openat, AT_FDCWD, samples_path,
                              O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    if (file >= 0) {
        syscall(SYS_writev, file, parts, 3);
        syscall(SYS_close, file);
    }
    errno = saved_errno;
}

static int note_segments(struct dl_phdr_info *file, size_t bytes, void *unused) {
    (void)bytes, (void)unused;
    for (int i = 0; i < file->dlpi_phnum && segment_count < MOST_SEGMENTS; i++) {
        const ElfW(Phdr) *header = &file->dlpi_phdr[i];
        if (header->p_type == PT_LOAD && header->p_flags & PF_X)
            segments[segment_count++] =
                (Segment){file->dlpi_addr + header->p_vaddr, header->p_memsz, file->dlpi_addr,
                          *file->dlpi_name ? file->dlpi_name : executable};
    }
    return 0;
}

/* Unlike setitimer's, this timer ends with `exec`, after which nothing might handle its signal. */
static void start_timer(void) {
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SAMPLE_SIGNAL};
    timer_t timer;
    if (timer_create(CLOCK_PROCESS_CPUTIME_ID, &event, &timer) == 0)
        timer_settime(timer, 0, &(struct itimerspec){{0, PERIOD_NS}, {0, PERIOD_NS}}, NULL);
}

__attribute__((constructor)) static void start(void) {
    const char *path = getenv("AOTJIT_SAMPLES"), *root = getenv("AOTJIT_SAMPLED");
    if (!path || !root || readlink("/proc/self/exe", executable, sizeof executable - 1) < 0 ||
        strncmp(executable, root, strlen(root)) != 0)
        return;
    snprintf(samples_path, sizeof samples_path, "%s", path);
    dl_iterate_phdr(note_segments, NULL);
    const struct sigaction action = {.sa_sigaction = take_sample,
                                     .sa_flags = SA_SIGINFO | SA_RESTART | SA_ONSTACK};
    sigaction(SAMPLE_SIGNAL, &action, NULL);
    pthread_atfork(NULL, NULL, start_timer);
    start_timer();
}
