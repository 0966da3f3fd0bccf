/* `wait` ignores a process that was cloned with no exit signal, but `exec` gives it one again. So
 * the keeper never execs. It shares the program's memory, as copying that would be slow.
 *
 * The program signals only the keeper, and the keeper only the compiler. Each is then a child that
 * has not been waited for, whose number no other process can have.
 *
 * The keeper borrows the thread-local data of the thread that starts it. That thread therefore
 * waits until the keeper has done all that could set errno, and this file is built without
 * sanitizers or a stack protector. System calls go by number, since the program may have its own
 * `kill` or `clone`. */
#include "jit/runtime/compile_client/keeper.h"

#include "jit/common/clock.h"
#include "jit/common/futex.h"
#include "jit/runtime/state/options.h"
#include "jit/runtime/system/libraries.h"
#include "jit/runtime/system/memory.h"
#include "jit/runtime/system/threads.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/futex.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#ifndef SYS_close_range /* Linux 5.9 gave it this number on every CPU */
#define SYS_close_range 436
#endif

int __clone(int (*body)(void *), void *stack_top, int flags, void *argument, ...);

enum { STACK_BYTES = 32 << 10, KERNEL_SIGSET_BYTES = 8 };

typedef enum Stage { STAGE_ENDED, STAGE_STARTING, STAGE_RUNNING } Stage;

typedef struct Stack {
    _Alignas(16) char bytes[STACK_BYTES];
} Stack;

typedef struct Keeper {
    Stack stack, compilers_stack;
    _Atomic uint32_t stage; /* a Stage; the kernel clears it when the keeper ends */
    atomic_bool should_stop;
    pid_t id, program;
    long (*call)(long number, ...); /* libc's `syscall`, and not the VM's */
    Ending ending;
} Keeper;

typedef struct Launch {
    Keeper *keeper;
    const char *const *arguments, *const *environment;
    cpu_set_t cpus;
    Setback setback;
} Launch;

static _Atomic(Keeper *) keepers[MOST_COMPILERS];

static int set_back(Launch *launch, const char *step) {
    launch->setback = (Setback){step, errno};
    return 1;
}

static int become_compiler(void *data) {
    Launch *launch = data;
    Keeper *keeper = launch->keeper;
    keeper->call(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL);
    /* Or exec would give root back the capabilities that the program has dropped. */
    keeper->call(SYS_prctl, PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L);
    keeper->call(SYS_execve, launch->arguments[0], launch->arguments, launch->environment);
    return set_back(launch, NULL);
}

/* -1 for `.` and `..`. */
static long number_of(const char *name) {
    long number = 0;
    for (; *name >= '0' && *name <= '9'; name++)
        number = number * 10 + (*name - '0');
    return *name ? -1 : number;
}

static bool close_listed_files(const Keeper *keeper) {
    keeper->call(SYS_close, STDIN_FILENO); /* in case no number is free */
    long list = keeper->call(SYS_openat, AT_FDCWD, "/proc/self/fd", O_RDONLY | O_DIRECTORY);
    if (list < 0)
        return false;
    _Alignas(struct dirent64) char entries[4096];
    for (long bytes; (bytes = keeper->call(SYS_getdents64, list, entries, sizeof entries)) > 0;) {
        for (long offset = 0; offset < bytes;) {
            const struct dirent64 *entry = (const struct dirent64 *)(entries + offset);
            if (number_of(entry->d_name) > list)
                keeper->call(SYS_close, number_of(entry->d_name));
            offset += entry->d_reclen;
        }
    }
    return keeper->call(SYS_close, list) == 0;
}

static bool close_all_files(const Keeper *keeper) {
    return keeper->call(SYS_close_range, 0, UINT_MAX, 0) == 0 || close_listed_files(keeper);
}

/* SIGCHLD, which is blocked, stands for all that the keeper waits for: the compiler's end, the
 * program's, and keeper_stop. It comes through a file, whose reading is never interrupted. */
static long open_wake_ups(const Keeper *keeper) {
    static const uint64_t default_action[8], wanted = UINT64_C(1) << (SIGCHLD - 1);
    keeper->call(SYS_rt_sigaction, SIGCHLD, default_action, NULL, KERNEL_SIGSET_BYTES);
    keeper->call(SYS_prctl, PR_SET_PDEATHSIG, SIGCHLD);
    return keeper->call(SYS_signalfd4, -1, &wanted, KERNEL_SIGSET_BYTES, SFD_CLOEXEC);
}

static uint64_t ns_of(struct timeval time) {
    return (uint64_t)time.tv_sec * NS_PER_SECOND + (uint64_t)time.tv_usec * NS_PER_US;
}

static void watch(Keeper *keeper, pid_t compiler, long wake_ups) {
    struct rusage usage;
    while (!keeper->call(SYS_wait4, compiler, &keeper->ending.wait_status, WNOHANG, &usage)) {
        if (keeper->should_stop || keeper->call(SYS_getppid) != keeper->program)
            keeper->call(SYS_kill, compiler, SIGKILL);
        struct signalfd_siginfo wake_up;
        keeper->call(SYS_read, wake_ups, &wake_up, sizeof wake_up);
    }
    keeper->ending.cpu_ns = ns_of(usage.ru_utime) + ns_of(usage.ru_stime);
}

static int keep(void *data) {
    Launch *launch = data;
    Keeper *keeper = launch->keeper;
    /* Were it stopped with the program's group, the program would get SIGCHLD after all. */
    keeper->call(SYS_setpgid, 0, 0);
    if (!close_all_files(keeper))
        return set_back(launch, "/proc/self/fd");
    if (keeper->call(SYS_openat, AT_FDCWD, "/proc/self/exe", O_RDONLY) < 0)
        return set_back(launch, "/proc/self/exe");
    long wake_ups = open_wake_ups(keeper);
    if (wake_ups < 0)
        return set_back(launch, "signalfd");
    keeper->call(SYS_prctl, PR_SET_NAME, "aotjit keeper");
    keeper->call(SYS_sched_setaffinity, 0, sizeof launch->cpus, &launch->cpus);
    pid_t compiler = __clone(become_compiler, &keeper->compilers_stack + 1,
                             CLONE_VM | CLONE_VFORK | SIGCHLD, launch);
    if (compiler < 0)
        return set_back(launch, "a new process");
    keeper->call(SYS_chdir, "/"); /* the program may want to unmount its directory */
    keeper->stage = STAGE_RUNNING;
    keeper->call(SYS_futex, &keeper->stage, FUTEX_WAKE, 1);
    watch(keeper, compiler, wake_ups);
    return 0;
}

Setback keeper_start(unsigned index, const char *const *arguments, const char *const *environment) {
    if (!keepers[index] && !(keepers[index] = memory_map_uninherited(sizeof(Keeper))))
        return (Setback){"a stack", errno};
    Keeper *keeper = keepers[index];
    Launch launch = {keeper, arguments, environment, .cpus = threads_other_cpus()};
    keeper->call = LIBC(syscall);
    keeper->program = getpid();
    keeper->should_stop = false;
    keeper->ending = (Ending){0};
    keeper->stage = STAGE_STARTING;
    keeper->id = __clone(keep, &keeper->stack + 1, CLONE_VM | CLONE_CHILD_CLEARTID, &launch, NULL,
                         NULL, &keeper->stage);
    if (keeper->id < 0) {
        keeper->stage = STAGE_ENDED;
        set_back(&launch, "a new process");
    }
    while (keeper->stage == STAGE_STARTING)
        futex_wait(LIBC(syscall), &keeper->stage, STAGE_STARTING, NS_PER_SECOND);
    return launch.setback;
}

bool keeper_is_running(unsigned index) {
    const Keeper *keeper = keepers[index];
    return keeper && keeper->stage != STAGE_ENDED;
}

Ending keeper_stop(unsigned index) {
    Keeper *keeper = keepers[index];
    if (!keeper || keeper->id <= 0)
        return (Ending){0};
    keeper->should_stop = true;
    if (keeper_is_running(index) && keeper->call(SYS_kill, keeper->id, SIGCHLD) != 0)
        return (Ending){0}; /* the program is no longer the same user; both end when idle */
    int status = 0;
    keeper->call(SYS_wait4, keeper->id, &status, __WALL, NULL);
    keeper->id = 0;
    if (WIFSIGNALED(status)) /* which takes the compiler with it */
        keeper->ending.wait_status = status;
    return keeper->ending;
}
