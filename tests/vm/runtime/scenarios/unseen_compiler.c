/* The compiler is a process, yet the program has no child, no SIGCHLD, no file and no thread for
 * it.
 */
#include "../../hot.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/single_threaded.h>
#include <sys/wait.h>
#include <unistd.h>

static volatile sig_atomic_t child_signals;

static void count_signal(int number) {
    child_signals += number == SIGCHLD;
}

static uint64_t step(int round) {
    uint64_t hash = 0;
    for (int i = 0; i < 100; i++)
        hash = mix(hash, noise(round, i));
    return hash;
}

int main(void) {
    signal(SIGCHLD, count_signal);
    int ends[2];
    if (pipe(ends) != 0)
        return 1;
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    RUN_HOT(step);

    close(ends[1]);
    char byte;
    printf("end of file: %d\n", read(ends[0], &byte, 1) == 0);
    for (int i = 0; i < 2; i++)
        printf("next descriptor: %d\n", dup(ends[0]) - ends[1]);
    printf("no children: %d\n", waitpid(-1, NULL, WNOHANG) == -1 && errno == ECHILD);
    printf("single-threaded: %d\n", __libc_single_threaded);
    printf("signals: %d\n", child_signals);
    return 0;
}
