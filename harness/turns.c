/* System calls are made by number, since a kernel may be named `send` or `read`. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include "harness/turns.h"

#include "harness/turn_protocol.h"
#include "harness/warm_up.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static bool joined;
static size_t shared_cpu;
static ino_t socket_inode;

/* 0 if the descriptor is closed. A workload may close it, and open something else in its place. */
static ino_t inode_of_socket(void) {
    struct stat status = {0};
    fstat(TURNS_DESCRIPTOR, &status);
    return status.st_ino;
}

/* Returns the CPUs that the thread had. It must get them back before the workload runs, or its
 * threads and a VM's compiler would share the one. */
static cpu_set_t keep_to_shared_cpu(void) {
    cpu_set_t own = {0}, shared = {0};
    sched_getaffinity(0, sizeof own, &own);
    CPU_SET(shared_cpu, &shared);
    if (CPU_ISSET(shared_cpu, &own))
        sched_setaffinity(0, sizeof shared, &shared);
    return own;
}

int64_t harness_join_turns(void) {
    char *cpu = getenv(TURNS_VARIABLE);
    joined = cpu && syscall(SYS_fcntl, TURNS_DESCRIPTOR, F_SETFD, FD_CLOEXEC) == 0;
    if (!joined)
        return 0;
    socket_inode = inode_of_socket();
    char *least_calls = NULL;
    shared_cpu = strtoul(cpu, &least_calls, 10);
    const cpu_set_t own = keep_to_shared_cpu();
    sched_setaffinity(0, sizeof own, &own);
    return strtoll(least_calls, NULL, 10);
}

static bool transfer(long call, void *packet, size_t size) {
    return TEMP_FAILURE_RETRY(syscall(call, TURNS_DESCRIPTOR, packet, size, MSG_NOSIGNAL, NULL,
                                      NULL)) == (long)size;
}

/* Sleeps on the shared CPU, or the kernel would wake it on an idle one. */
static TurnOrder await_order(TurnAnswer answer) {
    const int workloads_errno = errno;
    const cpu_set_t own = keep_to_shared_cpu();
    TurnOrder order;
    if (inode_of_socket() != socket_inode || !transfer(SYS_sendto, &answer, sizeof answer) ||
        !transfer(SYS_recvfrom, &order, sizeof order))
        order = (TurnOrder){.kind = ORDER_END_PHASE};
    sched_setaffinity(0, sizeof own, &own);
    errno = workloads_errno;
    return order;
}

static int64_t cpu_time_ns(void) {
    struct timespec used = {0};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return (int64_t)used.tv_sec * 1000000000 + used.tv_nsec;
}

static long times_slept(void) {
    struct rusage usage = {0};
    getrusage(RUSAGE_THREAD, &usage);
    return usage.ru_nvcsw;
}

/* Time without a CPU was stolen, unless the thread slept or the CPU clock is too coarse to say. */
static TurnAnswer take_turn(Phase *phase, TurnOrder order) {
    harness_run_batch(phase, order.untimed_calls);
    const long slept = times_slept();
    const int64_t just_before_ns = cpu_time_ns(), cpu_start_ns = cpu_time_ns();
    const int64_t start_ns = harness_now_ns();
    const Batch batch = harness_run_batch(phase, order.calls);
    const int64_t took_ns = harness_now_ns() - start_ns;
    const int64_t missing_ns = took_ns - (cpu_time_ns() - cpu_start_ns);
    const bool stolen = missing_ns > 0 && cpu_start_ns > just_before_ns && times_slept() == slept;
    return (TurnAnswer){.start_ns = batch.start_ns,
                        .elapsed_ns = batch.elapsed_ns,
                        .pace_ns = (double)took_ns / (double)order.calls,
                        .stolen_share = stolen ? (double)missing_ns / (double)took_ns : 0,
                        .calls_made = phase->calls_made,
                        .vm_was_active = harness_vm_was_active()};
}

static TurnAnswer readiness(const Phase *phase) {
    return (TurnAnswer){.pace_ns = phase->pace_ns,
                        .calls_made = phase->calls_made,
                        .vm_unfinished = phase->vm_unfinished};
}

void harness_take_turns(Phase *phase, int64_t steady_ns, int64_t limit_ns) {
    if (!joined)
        return;
    for (TurnOrder order = await_order(readiness(phase)); order.kind != ORDER_END_PHASE;) {
        if (order.kind == ORDER_SETTLE)
            harness_run_until_steady(phase, steady_ns, limit_ns, 0);
        order = await_order(order.kind == ORDER_CALL ? take_turn(phase, order) : readiness(phase));
    }
}
