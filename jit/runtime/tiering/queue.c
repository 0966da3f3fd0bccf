#include "jit/runtime/tiering/queue.h"

#include "jit/runtime/code/disk_cache.h"
#include "jit/runtime/code/unwind.h"
#include "jit/runtime/compile_client/compiler.h"
#include "jit/runtime/system/lock.h"
#include "jit/runtime/system/process.h"
#include "jit/runtime/system/signals.h"
#include "jit/runtime/system/supplied.h"
#include "jit/runtime/system/threads.h"
#include "jit/runtime/tiering/heat.h"
#include "jit/runtime/tiering/install.h"
#include "jit/runtime/tiering/safepoint.h"
#include "jit/runtime/tiering/windows.h"

#include <errno.h>

enum { LONGEST_HANDLER_NS = 100 * NS_PER_MS, MOST_INTERRUPTIONS = 3, MOST_USUAL_COMPILERS = 4 };

static struct {
    _Atomic(Unit *) incoming; /* pushed by any thread */
    _Atomic uint32_t pending; /* units in either list */
    _Atomic uint32_t pauses;
    /* As the last look left things: a bit for each compiler that was working, and whether one more
     * might be given a new request. */
    _Atomic uint32_t working;
    atomic_bool has_room;
    atomic_bool was_used;
    Time deferred_ns; /* since when every look has seemed to be from a signal handler */
    /* These go with the lock. */
    Unit *waiting;
    Plan under_way[MOST_COMPILERS];
    unsigned spare_cpus; /* 0 until it is known */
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

static void forget_plans(void) {
    for (unsigned index = 0; index < MOST_COMPILERS; index++)
        queue.under_way[index] = (Plan){0};
    queue.working = 0;
}

static void release_all(void) {
    forget_plans();
    for (collect_requests(); queue.waiting;)
        release(queue.waiting);
}

static void enter(Unit *unit) {
    if (RELAXED_LOAD(unit->queued) || atomic_exchange(&unit->queued, true))
        return;
    queue.was_used = true;
    queue.pending++;
    Unit *head = queue.incoming;
    do
        unit->next_queued = head;
    while (!atomic_compare_exchange_weak(&queue.incoming, &head, unit));
}

/* A unit that has got a stopgap waits on, for level 4. */
static void finish(unsigned compiler) {
    Plan plan = queue.under_way[compiler];
    queue.under_way[compiler] = (Plan){0};
    install_finish(compiler, plan);
    const Code *code = plan.unit->code;
    if (code && code_is_stopgap(code))
        enter(plan.unit);
    if (plan.requested != plan.unit || !code || !code_is_stopgap(code))
        release(plan.requested);
}

static unsigned usual_compilers(void) {
    if (vm.options.compilers)
        return (unsigned)smaller(vm.options.compilers, MOST_COMPILERS);
    if (!queue.spare_cpus) {
        cpu_set_t cpus = threads_other_cpus();
        queue.spare_cpus = CPU_COUNT(&cpus) ? (unsigned)CPU_COUNT(&cpus) : 1;
    }
    return (unsigned)smaller(queue.spare_cpus, MOST_USUAL_COMPILERS);
}

/* Without a backlog one compiler is best, since what it inlines need not be compiled. A huge
 * compile shares its CPU with any that is more urgent. */
static bool may_begin(Plan plan) {
    unsigned running = 0, overtaken = 0;
    for (unsigned index = 0; index < MOST_COMPILERS; index++) {
        Plan other = queue.under_way[index];
        running += other.unit || compiler_is_working(index);
        overtaken |= plan_is_huge(other) && other.urgency < plan.urgency && !plan_is_huge(plan);
    }
    unsigned allowed =
        plan.is_pressed ? usual_compilers() + (overtaken && !vm.options.compilers) : 1;
    queue.has_room = plan.is_pressed && running < allowed;
    return running < allowed;
}

/* False if the plan must wait. */
static bool begin(Plan plan) {
    if (!may_begin(plan))
        return false;
    unsigned index = 0;
    while (queue.under_way[index].unit || compiler_is_working(index))
        index++;
    Readiness readiness = queue.pauses ? COMPILER_UNAVAILABLE : compiler_prepare(index);
    if (readiness == COMPILER_READY) {
        queue.under_way[index] = plan;
        install_begin(index, &queue.under_way[index]);
    } else if (readiness == COMPILER_UNAVAILABLE && !index) {
        release(plan.requested);
        return true;
    }
    if (readiness != COMPILER_UNAVAILABLE)
        queue.working |= 1U << index;
    return readiness == COMPILER_READY; /* while it starts, the program moves on */
}

/* Until the compilers have work, or nothing is waiting. */
static void serve(void) {
    install_from_disk();
    uint32_t working = 0;
    for (unsigned index = 0; index < MOST_COMPILERS; index++) {
        if (compiler_is_working(index))
            working |= 1U << index;
        else if (queue.under_way[index].unit)
            finish(index);
    }
    queue.working = working;
    for (collect_requests(); queue.waiting;) {
        Plan plan = plan_next(queue.waiting, queue.under_way);
        if (!plan.requested)
            queue.has_room = true;
        if (plan.requested && !plan.unit)
            release(plan.requested);
        else if (!plan.requested || !begin(plan))
            return;
    }
    disk_cache_save();
}

/* Whether a look at the queue could do anything. */
static bool has_news(void) {
    uint32_t working = queue.working;
    for (unsigned index = 0; working >> index; index++)
        if (working >> index & 1 && !compiler_is_working(index))
            return true;
    return !working || (queue.has_room && queue.incoming);
}

/* The lock keeps signals off, so only SIGKILL can end the process while it has a compiler. */
static void serve_all_and_stop(void) {
    for (serve(); queue.waiting; serve())
        while (!has_news())
            compiler_wait();
    compiler_stop();
}

void queue_forget(void) {
    for (Word function = 0; queue.pending && function < aotjit_functions_length; function++)
        function_unit(function)->queued = false;
    for (Word loop = 0; queue.pending && loop < aotjit_loops_length; loop++)
        loop_unit(loop)->queued = false;
    queue.incoming = queue.waiting = NULL;
    forget_plans();
    queue.spare_cpus = queue.pending = queue.pauses = queue.interruptions = 0;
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
    if (is_claimed && has_news())
        supplied_avoid(vm.compiler_is_brief ? serve_all_and_stop : serve);
    lock_release();
    return is_claimed;
}

void queue_advance(void) {
    if (queue.pending && has_news() && may_serve() && lock_try())
        serve_and_unlock();
}

void queue_request(Unit *unit) {
    if (!compiler_is_available())
        return;
    enter(unit);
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
    if (process_is_sealed() || (unwind_needs_libraries() && !may_serve()))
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

void queue_interrupt(void) {
    compiler_stop();
    release_all();
}

bool queue_pause(void) {
    if (!lock_if_ours())
        return false;
    queue.pauses++;
    /* A program that keeps changing its user would never see a compile end. */
    if (queue.waiting && ++queue.interruptions >= MOST_INTERRUPTIONS)
        vm.compiler_is_brief = true;
    queue_interrupt();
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
    return queue.pending || windows_are_unsettled();
}
