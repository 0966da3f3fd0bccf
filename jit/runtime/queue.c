#include "jit/runtime/queue.h"

#include "jit/runtime/code_cache.h"
#include "jit/runtime/compiler.h"
#include "jit/runtime/events.h"
#include "jit/runtime/policy.h"
#include "jit/runtime/system.h"

#include <pthread.h>

enum { IDLE_NS = 500 * NS_PER_MS, LONGEST_HANDLER_NS = 100 * NS_PER_MS };

static _Atomic(Unit *) incoming; /* pushed by any thread */
static Unit *waiting;            /* the compiler thread's own */
static _Atomic uint32_t pending; /* units in either list, or being served */
static _Atomic uint32_t wake_ups;
static atomic_bool has_thread;
/* Held during a compile, so that a fork never copies LLVM in the middle of one. */
static pthread_mutex_t serving = PTHREAD_MUTEX_INITIALIZER;

static void release(Unit *unit) {
    pending--;
    unit->queued = false;
    system_wake(&unit->queued);
}

static void collect_requests(void) {
    for (Unit *unit = atomic_exchange(&incoming, NULL), *next; unit; unit = next) {
        next = unit->next_queued;
        unit->next_queued = waiting;
        waiting = unit;
    }
}

static bool serve_one(void) {
    code_cache_free_zombies(compiler_release);
    collect_requests();
    if (!waiting)
        return false;
    bool can_compile = compiler_load();
    collect_requests(); /* loading takes a while, in which the program has moved on */
    Plan plan = policy_plan(waiting);
    if (plan.unit && can_compile)
        compiler_compile(plan);
    else if (plan.unit)
        RELAXED_STORE(plan.requested->abandoned, true);
    Unit **link = &waiting;
    while (*link != plan.requested)
        link = &(*link)->next_queued;
    *link = plan.requested->next_queued;
    release(plan.requested);
    return true;
}

static void serve(void) {
    pthread_setname_np(pthread_self(), "aotjit compiler");
    uint64_t busy_ns = system_now_ns();
    for (;;) {
        uint32_t seen = wake_ups;
        pthread_mutex_lock(&serving);
        bool served = serve_one();
        pthread_mutex_unlock(&serving);
        if (served) {
            busy_ns = system_now_ns();
        } else if (system_now_ns() < busy_ns + IDLE_NS) {
            system_wait(&wake_ups, seen, IDLE_NS);
        } else {
            has_thread = false;
            if (!incoming || atomic_exchange(&has_thread, true))
                return;
        }
    }
}

static void before_fork(void) {
    pthread_mutex_lock(&serving);
}

static void after_fork(void) {
    pthread_mutex_unlock(&serving);
}

/* What is still hot in the child asks again. */
static void after_fork_in_child(void) {
    for (Word i = 0; pending && i < unit_count(); i++)
        vm.units[i].queued = false;
    incoming = waiting = NULL;
    pending = 0;
    has_thread = false;
    system_forget_threads();
    after_fork();
}

static void watch_forks(void) {
    pthread_atfork(before_fork, after_fork, after_fork_in_child);
}

/* Starting a thread allocates, and a handler may have interrupted malloc. A program that keeps a
 * handled signal blocked looks the same, so the wait is bounded. */
static bool may_start_thread(void) {
    static Time deferred_ns;
    uint64_t none = 0;
    if (!system_in_signal_handler())
        return true;
    atomic_compare_exchange_strong(&deferred_ns, &none, system_now_ns());
    return system_now_ns() > deferred_ns + LONGEST_HANDLER_NS;
}

static bool start_thread(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    static atomic_bool failed;
    if (failed || atomic_exchange(&has_thread, true))
        return !failed;
    pthread_once(&once, watch_forks);
    if (system_start_thread(serve))
        return true;
    events_failed("cannot start the compiler thread");
    failed = true;
    pending = 0;
    return false;
}

void queue_wake(void) {
    wake_ups++;
    system_wake(&wake_ups);
}

void queue_request(Unit *unit) {
    if (!has_thread && !may_start_thread())
        return;
    if (!RELAXED_LOAD(unit->queued) && !atomic_exchange(&unit->queued, true)) {
        pending++;
        Unit *head = incoming;
        do
            unit->next_queued = head;
        while (!atomic_compare_exchange_weak(&incoming, &head, unit));
        queue_wake();
    }
    if (!start_thread() || vm.options.background || system_in_signal_handler())
        return;
    while (unit->queued && pending)
        system_wait(&unit->queued, true, IDLE_NS);
}

EXPORTED int aotjit_vm_busy(void) {
    return pending != 0;
}
