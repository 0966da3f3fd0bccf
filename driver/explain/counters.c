#include "driver/explain/counters.h"

#include <errno.h>
#include <linux/perf_event.h>
#include <stdint.h>
#include <sys/syscall.h>
#include <unistd.h>

static const struct {
    const char *name;
    uint32_t type;
    uint64_t event;
} EVENTS[] = {
    {"cycles", PERF_TYPE_HARDWARE, PERF_COUNT_HW_CPU_CYCLES},
    {"instructions", PERF_TYPE_HARDWARE, PERF_COUNT_HW_INSTRUCTIONS},
    {"branch_misses", PERF_TYPE_HARDWARE, PERF_COUNT_HW_BRANCH_MISSES},
    {"cache_misses", PERF_TYPE_HARDWARE, PERF_COUNT_HW_CACHE_MISSES},
    {"page_faults", PERF_TYPE_SOFTWARE, PERF_COUNT_SW_PAGE_FAULTS},
};

struct Counters {
    int descriptors[G_N_ELEMENTS(EVENTS)];
    int cycles_errno;
};

Counters *counters_start(void) {
    Counters *counters = g_new0(Counters, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(EVENTS); i++) {
        struct perf_event_attr event = {.type = EVENTS[i].type,
                                        .size = sizeof event,
                                        .config = EVENTS[i].event,
                                        .read_format = PERF_FORMAT_TOTAL_TIME_ENABLED |
                                                       PERF_FORMAT_TOTAL_TIME_RUNNING,
                                        .disabled = 1,
                                        .enable_on_exec = 1,
                                        .inherit = 1,
                                        .exclude_kernel = 1,
                                        .exclude_hv = 1};
        counters->descriptors[i] =
            (int)syscall(SYS_perf_event_open, &event, 0, -1, -1, PERF_FLAG_FD_CLOEXEC);
        if (i == 0 && counters->descriptors[i] < 0)
            counters->cycles_errno = errno;
    }
    return counters;
}

json_t *counters_finish(Counters *counters) {
    json_t *counts = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(EVENTS); i++) {
        struct {
            uint64_t count, enabled_ns, running_ns;
        } reading;
        if (counters->descriptors[i] < 0)
            continue;
        /* With more events than counters, each was counted for a part of the time. */
        if (read(counters->descriptors[i], &reading, sizeof reading) == sizeof reading &&
            reading.running_ns > 0)
            json_object_set_new(counts, EVENTS[i].name,
                                json_real((double)reading.count * (double)reading.enabled_ns /
                                          (double)reading.running_ns));
        close(counters->descriptors[i]);
    }
    if (field_number(counts, "cycles") <= 0)
        field_set(counts, "absent",
                  counters->cycles_errno == EACCES || counters->cycles_errno == EPERM
                      ? "This user may not read the hardware counters; see "
                        "kernel.perf_event_paranoid, or the container's limits."
                      : "This machine has no hardware counters, as is usual for a virtual one.");
    g_free(counters);
    return counts;
}
