#include "driver/support/child.h"

#include "driver/support/files.h"
#include "driver/support/strings.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <sched.h>
#include <spawn.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { KEPT_BYTES = 1 << 16, CHANNEL_DESCRIPTOR = 3, STRAY_GRACE_MS = 100, HELPER_GRACE_S = 10 };

static int living_children;
static GSList *helpers; /* their ids */

/* Those that we had before we started any, such as the `tee` of `aotjit 2> >(tee log)`. */
static GStrv inherited_children;

int64_t monotonic_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

/* Starts a program in process group `group`, or in a new one for 0. A stream of -1 is /dev/null.
 * posix_spawn does not copy our memory, which would count in the child's time from launch. */
static int spawn(const ChildSpec *spec, const int streams[3], pid_t group, pid_t *pid) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 3; i++) {
        if (streams[i] < 0)
            posix_spawn_file_actions_addopen(&actions, i, "/dev/null", O_RDWR, 0);
        else
            posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    }
    if (spec->channel)
        posix_spawn_file_actions_adddup2(&actions, spec->channel, CHANNEL_DESCRIPTOR);
    if (spec->directory)
        posix_spawn_file_actions_addchdir_np(&actions, spec->directory);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    posix_spawnattr_setpgroup(&attributes, group);
    int result = posix_spawnp(pid, spec->argv[0], &actions, &attributes, (char **)spec->argv,
                              spec->environment ? (char **)spec->environment : environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return result;
}

/* Their ids, as text. */
static GStrv list_children(void) {
    g_autofree char *task = g_strdup_printf("/proc/self/task/%d", getpid());
    g_autofree char *children = file_text(task, "children");
    return g_strsplit(children ? g_strchomp(children) : "", " ", -1);
}

/* All children join the process group of a watchdog, which waits on a pipe that only we hold open,
 * and kills the group when it closes. Ctrl-C so reaches us alone, and is never taken for a crash.
 */
static pid_t watchdog(void) {
    static gsize started;
    if (g_once_init_enter(&started)) {
        const ChildSpec spec = {.argv =
                                    (const char *[]){"/bin/sh", "-c", "read _; kill -9 0", NULL}};
        int lifeline[2];
        pid_t pid;
        inherited_children = list_children();
        signal(SIGCHLD, SIG_DFL); /* if we inherited it as ignored, no child could be waited for */
        if (pipe2(lifeline, O_CLOEXEC) != 0 ||
            spawn(&spec, (int[]){lifeline[0], -1, -1}, 0, &pid) != 0)
            g_error("cannot start /bin/sh");
        close(lifeline[0]);
        prctl(PR_SET_CHILD_SUBREAPER, 1);
        g_once_init_leave(&started, (gsize)pid);
    }
    return (pid_t)started;
}

static cpu_set_t first_cpus(int count) {
    cpu_set_t cpus;
    sched_getaffinity(0, sizeof cpus, &cpus);
    for (size_t cpu = 0; cpu < CPU_SETSIZE; cpu++)
        if (CPU_ISSET(cpu, &cpus) && count-- <= 0)
            CPU_CLR(cpu, &cpus);
    return cpus;
}

char *child_cpu_list(int count) {
    cpu_set_t cpus = first_cpus(count);
    g_autoptr(GPtrArray) numbers = strings_new();
    for (size_t cpu = 0; cpu < CPU_SETSIZE; cpu++)
        if (CPU_ISSET(cpu, &cpus))
            strings_addf(numbers, "%zu", cpu);
    return g_strjoinv(",", (char **)numbers->pdata);
}

/* A child inherits this thread's CPUs, so ours are narrowed for the moment of its launch. */
static pid_t launch(const ChildSpec *spec, const int streams[3], Child *child) {
    pid_t group = watchdog(), pid = -1;
    cpu_set_t ours = first_cpus(CPU_SETSIZE), theirs = first_cpus(spec->cpus);
    if (spec->cpus)
        sched_setaffinity(0, sizeof theirs, &theirs);
    child->launched_ns = monotonic_ns();
    child->start_errno = spawn(spec, streams, group, &pid);
    if (spec->cpus)
        sched_setaffinity(0, sizeof ours, &ours);
    return pid;
}

static void keep_end(struct pollfd *stream, GString *text) {
    if (!stream->revents)
        return;
    char buffer[KEPT_BYTES];
    ssize_t length = read(stream->fd, buffer, sizeof buffer);
    if (length <= 0) {
        stream->fd = -1;
        return;
    }
    g_string_append_len(text, buffer, length);
    if (text->len > KEPT_BYTES)
        g_string_erase(text, 0, (gssize)(text->len - KEPT_BYTES));
}

static int open_pidfd(pid_t pid) {
    const int pidfd = (int)syscall(SYS_pidfd_open, pid, 0);
    if (pidfd < 0)
        g_error("pidfd_open: %s%s", g_strerror(errno),
                errno == ENOSYS ? "; aotjit needs Linux 5.3 or later" : "");
    return pidfd;
}

static void close_pipes(const Child *child) {
    for (int end = 0; end < 2; end++) {
        close(child->out_pipe[end]);
        close(child->err_pipe[end]);
    }
}

/* `log` is a descriptor for all of its output, or -1. */
static Child *start(const ChildSpec *spec, int log) {
    Child *child = g_new0(Child, 1);
    child->out = g_string_new(NULL);
    child->err = g_string_new(NULL);
    child->seconds_left = spec->timeout_s > 0 ? spec->timeout_s : INFINITY;
    if (pipe2(child->out_pipe, O_CLOEXEC) != 0 || pipe2(child->err_pipe, O_CLOEXEC) != 0)
        g_error("pipe: %s", g_strerror(errno));
    const int streams[][3] = {
        [OUTPUT_KEEP] = {-1, child->out_pipe[1], child->err_pipe[1]},
        [OUTPUT_KEEP_ERRORS] = {-1, -1, child->err_pipe[1]},
        [OUTPUT_SHOW] = {-1, STDERR_FILENO, STDERR_FILENO},
    };
    const pid_t pid = launch(spec, log < 0 ? streams[spec->output] : (int[]){-1, log, log}, child);
    if (child->start_errno) {
        close_pipes(child);
        return child;
    }
    child->pid = pid;
    child->pidfd = open_pidfd(pid);
    g_atomic_int_inc(&living_children);
    return child;
}

Child *child_start(const ChildSpec *spec) {
    return start(spec, -1);
}

static void reap(Child *child) {
    child->ended_ns = monotonic_ns();
    struct rusage usage = {0};
    TEMP_FAILURE_RETRY(wait4(child->pid, &child->wait_status, 0, &usage));
    child->cpu_ns = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000000 +
                    (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1000;
    close(child->pidfd);
    close_pipes(child);
    child->pid = 0;
    g_atomic_int_add(&living_children, -1);
}

/* Waits for the process, not for its pipes, which a process that it started may hold open. */
bool child_await(Child *child, int descriptor) {
    if (!child->pid)
        return false;
    struct pollfd watched[] = {{child->pidfd, POLLIN, 0},
                               {child->out_pipe[0], POLLIN, 0},
                               {child->err_pipe[0], POLLIN, 0},
                               {descriptor, POLLIN, 0}};
    for (int64_t since_ns = monotonic_ns(); !watched[0].revents;) {
        if (watched[3].revents)
            return true;
        if (child->seconds_left <= 0) {
            child->timed_out = true;
            kill(child->pid, SIGKILL);
            break;
        }
        poll(watched, G_N_ELEMENTS(watched), (int)MIN(child->seconds_left * 1e3 + 1, 1e6));
        keep_end(&watched[1], child->out);
        keep_end(&watched[2], child->err);
        const int64_t now_ns = monotonic_ns();
        child->seconds_left -= (double)(now_ns - since_ns) / 1e9;
        since_ns = now_ns;
    }
    reap(child);
    return false;
}

Child *child_run(const ChildSpec *spec) {
    Child *child = child_start(spec);
    child_await(child, -1);
    return child;
}

Child *child_start_helper(const char *const *argv, int log) {
    Child *child = start(&(ChildSpec){.argv = argv, .timeout_s = HELPER_GRACE_S}, log);
    if (child->pid) {
        helpers = g_slist_prepend(helpers, GINT_TO_POINTER(child->pid));
        g_atomic_int_add(&living_children, -1);
    }
    return child;
}

void child_stop_helper(Child *child) {
    if (!child->pid)
        return;
    helpers = g_slist_remove(helpers, GINT_TO_POINTER(child->pid));
    g_atomic_int_inc(&living_children);
    kill(child->pid, SIGTERM);
    child_await(child, -1);
}

void child_free(Child *child) {
    g_string_free(child->out, true);
    g_string_free(child->err, true);
    g_free(child);
}

bool child_succeeded(const Child *child) {
    return !child->start_errno && !child->timed_out && child->wait_status == 0;
}

char *child_describe_end(const Child *child) {
    if (child->start_errno)
        return g_strdup_printf("could not be started (%s)", g_strerror(child->start_errno));
    if (!WIFSIGNALED(child->wait_status))
        return g_strdup_printf("exited with status %d", WEXITSTATUS(child->wait_status));
    int number = WTERMSIG(child->wait_status);
    const char *name = sigabbrev_np(number);
    return g_strdup_printf("was killed by SIG%s (%s)", name ? name : "RT", g_strsignal(number));
}

char *child_output(const char *const *argv) {
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "LC_ALL", "C", true);
    g_autoptr(Child) child = child_run(
        &(ChildSpec){.argv = argv, .environment = (const char **)environment, .timeout_s = 60});
    return child_succeeded(child) ? g_strstrip(g_utf8_make_valid(child->out->str, -1)) : NULL;
}

/* A VM's compiler, for one, ends only once it has noticed that its program has. */
static bool ends_by(pid_t pid, int64_t deadline_ns) {
    struct pollfd process = {open_pidfd(pid), POLLIN, 0};
    const bool ended = poll(&process, 1, (int)MAX((deadline_ns - monotonic_ns()) / 1000000, 0)) > 0;
    close(process.fd);
    return ended;
}

/* As a subreaper we adopt every orphan, even one that left the process group. Killing one may
 * orphan more. */
bool child_kill_strays(void) {
    bool any_running = false;
    const int64_t deadline_ns = monotonic_ns() + STRAY_GRACE_MS * INT64_C(1000000);
    for (bool found = g_atomic_int_get(&living_children) == 0; found;) {
        found = false;
        g_auto(GStrv) children = list_children();
        for (char **id = children; *id; id++) {
            const pid_t pid = (pid_t)strtol(*id, NULL, 10);
            if (pid == watchdog() || g_slist_find(helpers, GINT_TO_POINTER(pid)) ||
                g_strv_contains((const char **)inherited_children, *id))
                continue;
            found = true;
            any_running |= !ends_by(pid, deadline_ns);
            kill(pid, SIGKILL);
            waitpid(pid, NULL, 0);
        }
    }
    return any_running;
}
