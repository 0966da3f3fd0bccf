/* `wait` ignores a process that was cloned with no exit signal, but `exec` gives it one again. So a
 * keeper, which never execs, stands between. It shares the program's memory, as copying that would
 * be slow.
 *
 * It also borrows the thread-local data of the thread that starts it. That thread therefore waits
 * until the keeper has done all that could set errno, and this file is built without sanitizers or
 * a stack protector. System calls go by number, since the program may have its own `kill` or
 * `clone`.
 */
#include "jit/runtime/compile_client/keeper.h"

#include "jit/common/clock.h"
#include "jit/common/futex.h"
#include "jit/runtime/system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <signal.h>
#include <sys/prctl.h>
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

typedef struct Launch {
    const char *const *arguments, *const *environment;
    bool is_from_main_thread;
    cpu_set_t cpus;
    int error;
} Launch;

static Stack keeper_stack, child_stack;
static _Atomic uint32_t stage; /* a Stage; the kernel clears it when the keeper ends */
static pid_t keeper, child;
static int status;

static int execute(void *data) {
    Launch *launch = data;
    syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL);
    syscall(SYS_execve, launch->arguments[0], launch->arguments, launch->environment);
    launch->error = errno;
    return 1;
}

static int keep(void *data) {
    Launch *launch = data;
    static const uint64_t default_action[8];
    syscall(SYS_rt_sigaction, SIGCHLD, default_action, NULL, KERNEL_SIGSET_BYTES);
    syscall(SYS_close, STDIN_FILENO);
    syscall(SYS_openat, AT_FDCWD, "/proc/self/exe", O_RDONLY);
    syscall(SYS_close_range, STDIN_FILENO + 1, UINT_MAX, 0);
    syscall(SYS_prctl, PR_SET_NAME, "aotjit keeper");
    /* The signal comes when the starting thread ends, which for any other says nothing. */
    if (launch->is_from_main_thread)
        syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL);
    syscall(SYS_sched_setaffinity, 0, sizeof launch->cpus, &launch->cpus);
    child = __clone(execute, &child_stack + 1, CLONE_VM | CLONE_VFORK | SIGCHLD, launch);
    if (child < 0) {
        launch->error = errno;
        return 1;
    }
    stage = STAGE_RUNNING;
    futex_wake(&stage);
    syscall(SYS_wait4, child, &status, 0, NULL);
    return 0;
}

static void reap(void) {
    if (keeper > 0)
        syscall(SYS_wait4, keeper, NULL, __WALL, NULL);
    keeper_forget();
}

int keeper_start(const char *const *arguments, const char *const *environment) {
    reap();
    Launch launch = {.arguments = arguments,
                     .environment = environment,
                     .is_from_main_thread = syscall(SYS_gettid) == getpid(),
                     .cpus = system_other_cpus()};
    stage = STAGE_STARTING;
    keeper = __clone(keep, &keeper_stack + 1, CLONE_VM | CLONE_CHILD_CLEARTID, &launch, NULL, NULL,
                     &stage);
    if (keeper < 0)
        launch.error = errno;
    while (keeper > 0 && stage == STAGE_STARTING)
        futex_wait(&stage, STAGE_STARTING, NS_PER_SECOND);
    if (launch.error)
        reap();
    return launch.error;
}

bool keeper_is_running(void) {
    return stage != STAGE_ENDED;
}

bool keeper_has_failed(void) {
    return status != 0;
}

void keeper_stop(void) {
    if (!keeper_is_running() || syscall(SYS_kill, child, SIGKILL) == 0)
        reap();
}

void keeper_forget(void) {
    keeper = status = 0;
    stage = STAGE_ENDED;
}
