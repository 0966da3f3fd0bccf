/* A signal that the program blocks stays pending: no thread of the VM may take it. */
#include "../hot.h"

#include <signal.h>
#include <unistd.h>

static uint64_t warm_up(int round) {
    return noise(round, 0);
}

int main(void) {
    RUN_HOT(warm_up);
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGTERM);
    sigprocmask(SIG_BLOCK, &blocked, NULL);
    kill(getpid(), SIGTERM);
    sleep_us(2000);
    int number = 0;
    sigwait(&blocked, &number);
    printf("received %d\n", number);
    return 0;
}
