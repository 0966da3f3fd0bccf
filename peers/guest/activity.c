/* Tells the harness when the runtime that hosts it is compiling. V8 and Sulong do that on threads
 * of their own, so it shows as CPU time that the process used and this thread did not. */
#include <stdint.h>
#include <time.h>

/* A compiler takes more than 1/SHARE of a CPU, and a runtime's housekeeping much less. */
enum { NOTABLE_NS = 2000000, SHARE = 10 };

#ifdef __wasi__
/* wasi-libc dropped the CPU clocks in 2022, but Node still answers them under WASI's numbers. */
enum { WALL_CLOCK = 1, PROCESS_CLOCK = 2, THREAD_CLOCK = 3 };

__attribute__((import_module("wasi_snapshot_preview1"), import_name("clock_time_get"))) int32_t
aotjit_clock_time_get(int32_t clock, int64_t precision_ns, int64_t *time_ns);

static int64_t read_ns(int32_t clock) {
    int64_t time_ns = 0;
    aotjit_clock_time_get(clock, 1, &time_ns);
    return time_ns;
}
#else
enum {
    WALL_CLOCK = CLOCK_MONOTONIC,
    PROCESS_CLOCK = CLOCK_PROCESS_CPUTIME_ID,
    THREAD_CLOCK = CLOCK_THREAD_CPUTIME_ID,
};

static int64_t read_ns(clockid_t clock) {
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}
#endif

int aotjit_vm_busy(void) {
    return 0;
}

unsigned aotjit_vm_changes(void) {
    static int64_t noted_others_ns, noted_at_ns;
    static unsigned changes;
    const int64_t process_ns = read_ns(PROCESS_CLOCK);
    const int64_t others_ns = process_ns - read_ns(THREAD_CLOCK);
    const int64_t used_ns = others_ns - noted_others_ns;
    if (used_ns < NOTABLE_NS)
        return changes;
    const int64_t now_ns = read_ns(WALL_CLOCK);
    if (used_ns * SHARE > now_ns - noted_at_ns)
        changes++;
    noted_others_ns = others_ns;
    noted_at_ns = now_ns;
    return changes;
}
