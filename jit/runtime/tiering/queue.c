#include "jit/runtime/tiering/queue.h"

#include "jit/runtime/code/disk_cache.h"
#include "jit/runtime/compile_client/compiler.h"
#include "jit/runtime/system/lock.h"
#include "jit/runtime/system/system.h"
#include "jit/runtime/tiering/install.h"

#include <errno.h>
#include <pthread.h>
#include <unistd.h>

enum { LONGEST_HANDLER_NS = 100 * NS_PER_MS };

static _Atomic(Unit *) incoming; /* pushed by any thread */
static _Atomic uint32_t pending; /* units in either list */
/* These go with the lock. */
static Unit *waiting;
static Plan under_way;
static _Atomic pid_t owner;

static void collect_requests(void) {
    for (Unit *unit = atomic_exchange(&incoming, NULL), *next; unit; unit = next) {
        next = unit->next_queued;
        unit->next_queued = waiting;
        waiting = unit;
    }
}

static void release(Unit *unit) {
    Unit **link = &waiting;
    while (*link != unit)
        link = &(*link)->next_queued;
    *link = unit->next_queued;
    pending--;
    unit->queued = false;
}

/* Until the compiler has work, or nothing is waiting. */
static void serve(void) {
    install_from_disk();
    if (under_way.unit) {
        install_finish(under_way);
        release(under_way.requested);
        under_way = (Plan){0};
    }
    for (collect_requests(); waiting;) {
        Plan plan = plan_next(waiting);
        Readiness readiness = plan.unit ? install_prepare() : COMPILER_UNAVAILABLE;
        if (readiness == COMPILER_READY) {
            under_way = plan;
            install_begin(plan);
        }
        if (readiness != COMPILER_UNAVAILABLE) /* while it starts, the program moves on */
            return;
        if (plan.unit)
            RELAXED_STORE(plan.requested->abandoned, true);
        release(plan.requested);
    }
    disk_cache_save();
}

/* What is still hot in the child asks again. */
static void forget_parent(void) {
    for (Word i = 0; pending && i < unit_count(); i++)
        vm.units[i].queued = false;
    incoming = waiting = NULL;
    under_way = (Plan){0};
    pending = 0;
    install_forget();
    owner = getpid();
}

static void after_fork_in_child(void) {
    forget_parent();
    lock_release();
}

static void watch_forks(void) {
    owner = getpid();
    pthread_atfork(lock_take, lock_release, after_fork_in_child);
}

/* Not every way to fork runs the handlers. */
static void notice_fork(void) {
    if (owner != getpid())
        forget_parent();
}

/* Linking may look into libraries, which a handler must not. A program that keeps a handled signal
 * blocked looks the same, so the wait is bounded. */
static bool may_serve(void) {
    static Time deferred_ns;
    if (!system_in_signal_handler()) {
        deferred_ns = 0;
        return true;
    }
    uint64_t none = 0;
    atomic_compare_exchange_strong(&deferred_ns, &none, clock_now_ns());
    return clock_now_ns() > deferred_ns + LONGEST_HANDLER_NS;
}

static void serve_and_unlock(void) {
    notice_fork();
    if (!compiler_is_working())
        serve();
    lock_release();
}

void queue_advance(void) {
    if (pending && !compiler_is_working() && may_serve() && lock_try())
        serve_and_unlock();
}

void queue_request(Unit *unit) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (!owner && !may_serve())
        return;
    pthread_once(&once, watch_forks);
    if (!RELAXED_LOAD(unit->queued) && !atomic_exchange(&unit->queued, true)) {
        pending++;
        Unit *head = incoming;
        do
            unit->next_queued = head;
        while (!atomic_compare_exchange_weak(&incoming, &head, unit));
    }
    if (vm.options.background || system_in_signal_handler())
        return;
    while (unit->queued) {
        compiler_wait();
        lock_take();
        serve_and_unlock();
    }
}

void queue_close(void) {
    if (!owner)
        return;
    lock_take();
    notice_fork();
    install_stop();
    disk_cache_save();
    lock_release();
}

EXPORTED int aotjit_vm_busy(void) {
    int saved_errno = errno;
    queue_advance();
    errno = saved_errno;
    return pending != 0;
}
