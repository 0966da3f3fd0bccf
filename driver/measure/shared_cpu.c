#include "driver/measure/shared_cpu.h"

#include "driver/support/child.h"

#include <sched.h>

enum { COOLS_AFTER_NS = 15000000, WARMS_IN_NS = 20000000 };

static struct {
    bool chosen;
    size_t number;
    int64_t busy_at_ns;
    cpu_set_t ours; /* before entering */
} shared;

static cpu_set_t allowed_cpus(void) {
    cpu_set_t allowed = {0};
    sched_getaffinity(0, sizeof allowed, &allowed);
    return allowed;
}

static void choose(int rank) {
    const cpu_set_t allowed = allowed_cpus();
    size_t cpu = 0;
    while (cpu + 1 < CPU_SETSIZE && !(CPU_ISSET(cpu, &allowed) && rank-- == 0))
        cpu++;
    if (cpu != shared.number)
        shared.busy_at_ns = 0;
    shared.number = cpu;
    shared.chosen = true;
}

int shared_cpu_number(void) {
    if (!shared.chosen)
        shared.number = (size_t)MAX(sched_getcpu(), 0);
    shared.chosen = true;
    return (int)shared.number;
}

void shared_cpu_prepare(bool must_be_first) {
    if (must_be_first)
        choose(0);
    const int64_t now_ns = monotonic_ns();
    if (now_ns - shared.busy_at_ns < COOLS_AFTER_NS)
        return;
    shared_cpu_enter();
    while (monotonic_ns() < now_ns + WARMS_IN_NS)
        continue;
    shared_cpu_leave(false);
}

void shared_cpu_note_busy(void) {
    shared.busy_at_ns = monotonic_ns();
}

void shared_cpu_enter(void) {
    cpu_set_t one = {0};
    CPU_SET((size_t)shared_cpu_number(), &one);
    shared.ours = allowed_cpus();
    sched_setaffinity(0, sizeof one, &one);
}

void shared_cpu_leave(bool contended) {
    sched_setaffinity(0, sizeof shared.ours, &shared.ours);
    shared_cpu_note_busy();
    if (contended) /* at random, so that two runs on one machine part */
        choose(g_random_int_range(0, MAX(CPU_COUNT(&shared.ours), 1)));
}
