#include "jit/runtime/reload/watcher.h"

#include "jit/common/futex.h"
#include "jit/runtime/reload/reload.h"
#include "jit/runtime/state/events.h"
#include "jit/runtime/system/files.h"
#include "jit/runtime/system/threads.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>

#define OWN_EXECUTABLE "/proc/self/exe"

enum {
    INTERVAL_NS = 10 * NS_PER_MS,
    /* A file that is not whole is refused once it has stayed so for this many intervals. */
    PATIENCE = 100,
    /* After twice this many, a call that is still in old code is worth a warning. */
    SHORT_CALL = 25,
};

static struct {
    char path[2 * PATH_MAX];
    uint64_t stamp; /* of the file that was last looked into */
    pthread_t thread;
    _Atomic pid_t owner;         /* the process that has the thread, or 0 */
    _Atomic uint32_t should_end; /* a futex */
    uint64_t ticks, refusal_tick, reload_tick;
} watcher;

/* The path by which it was started, so that a symbolic link may be turned to another build. */
static void find_path(void) {
    char directory[PATH_MAX] = "";
    const char *given = (const char *)getauxval(AT_EXECFN); // NOLINT(performance-no-int-to-ptr)
    bool is_relative = *given != '/' && LIBC(getcwd)(directory, sizeof directory);
    snprintf(watcher.path, sizeof watcher.path, "%s%s%s", directory, is_relative ? "/" : "",
             given + (strncmp(given, "./", 2) == 0 ? 2 : 0));
    watcher.stamp = load_stamp(AT_FDCWD, OWN_EXECUTABLE);
    if (load_stamp(AT_FDCWD, watcher.path) != watcher.stamp && realpath(OWN_EXECUTABLE, directory))
        snprintf(watcher.path, sizeof watcher.path, "%s", directory);
}

static void look_at_file(void) {
    uint64_t stamp = load_stamp(AT_FDCWD, watcher.path);
    bool is_last_chance = stamp == watcher.stamp && watcher.ticks == watcher.refusal_tick;
    if (!stamp || (stamp == watcher.stamp && !is_last_chance))
        return;
    watcher.refusal_tick = 0;
    Attempt attempt = {.stamp = stamp};
    if (reload_from(&attempt, watcher.path))
        watcher.reload_tick = watcher.ticks;
    else if (attempt.is_unfinished && !is_last_chance)
        watcher.refusal_tick = watcher.ticks + PATIENCE;
    else
        events_reload_refused(watcher.path, attempt.reason);
    watcher.stamp = attempt.stamp;
}

/* The process must end when the program's last thread does. */
static bool has_program_ended(void) {
    return watcher.ticks % PATIENCE == 0 && !threads_in_program();
}

static void watch(void) {
    pthread_setname_np(pthread_self(), "aotjit reload");
    for (watcher.ticks++; !watcher.should_end && !has_program_ended(); watcher.ticks++) {
        look_at_file();
        uint64_t age = watcher.ticks - watcher.reload_tick;
        if (watcher.reload_tick && age && age % SHORT_CALL == 0)
            reload_look_for_old_calls(age > SHORT_CALL);
        futex_wait(LIBC(syscall), &watcher.should_end, false, INTERVAL_NS);
    }
}

void watcher_prepare(void) {
    append_adopt_program();
    find_path();
}

void watcher_start(void) {
    watcher.should_end = false;
    int error = threads_start(&watcher.thread, watch);
    if (error)
        events_warn("there are no reloads, as their thread cannot start: %s",
                    strerrordesc_np(error));
    watcher.owner = error ? 0 : getpid();
}

void watcher_follow_fork(void) {
    if (watcher.owner)
        watcher_start();
}

bool watcher_stop(void) {
    pid_t owner = atomic_exchange(&watcher.owner, 0);
    if (!owner || owner != getpid())
        return false;
    watcher.should_end = true;
    futex_wake(LIBC(syscall), &watcher.should_end);
    pthread_join(watcher.thread, NULL);
    return true;
}
