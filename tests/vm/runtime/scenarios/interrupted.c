/* A timer interrupts two tiny functions, mostly in their prologues and epilogues. Backtraces
 * from its handler must end where main's does. */
#include "../../hot.h"

#include <execinfo.h>
#include <signal.h>
#include <sys/auxv.h>
#include <sys/time.h>

enum { DEEPEST = 64, SIGNALS = 3000, VDSO_BYTES = 8192 };

static void *outermost;
static uintptr_t vdso;
static volatile sig_atomic_t signals, broken;

static void *find_outermost(void) {
    void *frames[DEEPEST];
    // NOLINTNEXTLINE(bugprone-signal-handler): it is safe once main has called it
    return frames[backtrace(frames, DEEPEST) - 1];
}

static void on_timer(int number) {
    (void)number;
    void *last = find_outermost();
    /* The VM reads the clock in the kernel's vDSO, which on AArch64 has no unwind table. */
    broken += last != outermost && (uintptr_t)last - vdso >= VDSO_BYTES;
    signals++;
}

__attribute__((noinline)) static uint64_t leaf(uint64_t value) {
    return value * 3 + 1;
}

__attribute__((noinline)) static uint64_t middle(uint64_t a, uint64_t b) {
    return leaf(a) + leaf(b) + a + b;
}

int main(void) {
    outermost = find_outermost();
#ifdef __aarch64__
    vdso = getauxval(AT_SYSINFO_EHDR);
#endif
    volatile uint64_t sum = middle(1, 2);
    signal(SIGALRM, on_timer);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 100}, {0, 100}}, NULL);
    while (signals < SIGNALS)
        sum = middle(sum, 2);
    signal(SIGALRM, SIG_IGN);
    /* Now and then the VM calls libc through a stub of the linker's, which has no unwind table. */
    printf("%s\n", broken < SIGNALS / 200 ? "whole" : "broken");
    return 0;
}
