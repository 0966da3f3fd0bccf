/* Handlers that get hot themselves, and a timer that interrupts a hot loop. */
#include "../hot.h"

#include <signal.h>
#include <sys/time.h>

static volatile sig_atomic_t raised, ticks;

static void on_raise(int number) {
    for (int i = 0; i < 3; i++)
        raised = (raised * 3 + number) % 10007;
}

static void on_tick(int number) {
    ticks += number == SIGALRM;
}

static uint64_t raising(int round) {
    return raise(SIGUSR1) + raised + round;
}

int main(void) {
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = on_raise}, NULL);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_tick, .sa_flags = SA_RESTART}, NULL);
    RUN_HOT(raising);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 200}, {0, 200}}, NULL);
    while (ticks < 50)
        continue;
    setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
    puts("interrupted");
    return 0;
}
