#include "jit/runtime/tiering/queue.h"

#include "jit/runtime/code/disk_cache.h"
#include "jit/runtime/compile_client/compiler.h"
#include "jit/runtime/system/lock.h"
#include "jit/runtime/system/process.h"
#include "jit/runtime/system/signals.h"
#include "jit/runtime/system/supplied.h"
#include "jit/runtime/system/threads.h"
#include "jit/runtime/tiering/heat.h"
#include "jit/runtime/tiering/install.h"
#include "jit/runtime/tiering/safepoint.h"

#include <errno.h>

enum { LONGEST_HANDLER_NS = 100 * NS_PER_MS, MOST_INTERRUPTIONS = 3 };

static struct {
    _Atomic(Unit *) incoming; /* pushed by any thread */
    _Atomic uint32_t pending; /* units in either list */
    _Atomic uint32_t pauses;
    atomic_bool was_used;
    Time deferred_ns; /* since when every look has seemed to be from a signal handler */
    /* These go with the lock. */
    Unit *waiting;
    Plan under_way;
    uint32_t interruptions;
    Word baseline_for;
} queue;

static void collect_requests(void) {
    for (Unit *unit = atomic_exchange(&queue.incoming, NULL), *next; unit; unit = next) {
        next = unit->next_queued;
        unit->next_queued = queue.waiting;
        queue.waiting = unit;
    }
}

static void release(Unit *unit) {
    Unit **link = &queue.waiting;
    while (*link != unit)
        link = &(*link)->next_queued;
    *link = unit->next_queued;
    queue.pending--;
    unit->queued = false;
}

static void release_all(void) {
    queue.under_way = (Plan){0};
    for (collect_requests(); queue.waiting;)
        release(queue.waiting);
}

/* Until the compiler has work, or nothing is waiting. */
static void serve(void) {
    install_from_disk();
    if (queue.under_way.unit) {
        install_finish(queue.under_way);
        release(queue.under_way.requested);
        queue.under_way = (Plan){0};
    }
    for (collect_requests(); queue.waiting;) {
        Plan plan = plan_next(queue.waiting);
        Readiness readiness =
            plan.unit && !queue.pauses ? compiler_prepare() : COMPILER_UNAVAILABLE;
        if (readiness == COMPILER_READY) {
            queue.under_way = plan;
            install_begin(&queue.under_way);
        }
        if (readiness != COMPILER_UNAVAILABLE) /* while it starts, the program moves on */
            return;
        release(plan.requested);
    }
    disk_cache_save();
}

/* The lock keeps signals off, so only SIGKILL can end the process while it has a compiler. */
static void serve_all_and_stop(void) {
    for (serve(); queue.waiting; serve())
        while (compiler_is_working())
            compiler_wait();
    compiler_stop();
}

void queue_forget(void) {
    for (Word i = 0; queue.pending && i < unit_count(); i++)
        vm.units[i].queued = false;
    queue.incoming = queue.waiting = NULL;
    queue.under_way = (Plan){0};
    queue.pending = queue.pauses = queue.interruptions = 0;
    compiler_forget();
    safepoint_forget();
    process_claim();
    vm.born_ns = clock_now_ns();
    /* If this process were killed, its keeper would become a child that the reaper can see. */
    vm.compiler_is_brief = process_has_reaper();
}

/* Linking may look into libraries, which a handler must not. A program that keeps a handled signal
 * blocked looks the same, so the wait is bounded. */
static bool may_serve(void) {
    if (!signals_in_handler()) {
        queue.deferred_ns = 0;
        return true;
    }
    uint64_t none = 0;
    atomic_compare_exchange_strong(&queue.deferred_ns, &none, clock_now_ns());
    return clock_now_ns() > queue.deferred_ns + LONGEST_HANDLER_NS;
}

/* False if this process must leave the queue alone. */
static bool claim(void) {
    Standing standing = process_standing();
    if (standing == PROCESS_UNCLAIMED)
        queue_forget();
    return standing != PROCESS_OFF_LIMITS;
}

static bool serve_and_unlock(void) {
    bool is_claimed = claim();
    if (is_claimed && !compiler_is_working())
        supplied_avoid(vm.compiler_is_brief ? serve_all_and_stop : serve);
    lock_release();
    return is_claimed;
}

void queue_advance(void) {
    if (queue.pending && !compiler_is_working() && may_serve() && lock_try())
        serve_and_unlock();
}

void queue_request(Unit *unit) {
    if (!compiler_is_available())
        return;
    if (!RELAXED_LOAD(unit->queued) && !atomic_exchange(&unit->queued, true)) {
        queue.was_used = true;
        queue.pending++;
        Unit *head = queue.incoming;
        do
            unit->next_queued = head;
        while (!atomic_compare_exchange_weak(&queue.incoming, &head, unit));
    }
    if (vm.options.background || signals_in_handler())
        return;
    for (bool is_served = true; is_served && unit->queued; is_served = serve_and_unlock()) {
        compiler_wait();
        lock_take();
    }
}

static void compile_baseline(void) {
    if (heat_wants_baseline(queue.baseline_for))
        install_baseline(queue.baseline_for);
}

/* If another thread has the lock, the function will soon ask again. */
void queue_compile_baseline(Word function) {
    if (process_is_sealed())
        return;
    if (!vm.options.background && !signals_in_handler() && process_standing() == PROCESS_OWN)
        lock_take();
    else if (!lock_try())
        return;
    if (claim()) {
        queue.baseline_for = function;
        supplied_avoid(compile_baseline);
    }
    lock_release();
}

/* In an unclaimed process the lock may belong to a thread that the fork left behind. */
static bool lock_if_ours(void) {
    Standing standing = threads_is_in_vm ? PROCESS_OFF_LIMITS : process_standing();
    if (standing == PROCESS_OWN)
        lock_take();
    else if (standing == PROCESS_UNCLAIMED && lock_try())
        queue_forget();
    else
        return false;
    return true;
}

bool queue_pause(void) {
    if (!lock_if_ours())
        return false;
    queue.pauses++;
    /* A program that keeps changing its user would never see a compile end. */
    if (queue.waiting && ++queue.interruptions >= MOST_INTERRUPTIONS)
        vm.compiler_is_brief = true;
    compiler_stop();
    release_all();
    lock_release();
    return true;
}

void queue_resume(void) {
    queue.pauses--;
}

bool queue_was_used(void) {
    return queue.was_used;
}

void queue_close(void) {
    if (!lock_if_ours())
        return;
    compiler_stop_for_good();
    release_all();
    supplied_avoid(disk_cache_save);
    lock_release();
}

EXPORTED int aotjit_vm_busy(void) {
    int saved_errno = errno;
    queue_advance();
    errno = saved_errno;
    return queue.pending != 0;
}
