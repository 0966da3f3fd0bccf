/* Gets one function compiled, runs the shell command that it is given, and then needs another. */
#include "../../hot.h"

#include <signal.h>

static uint64_t before(int round) {
    return noise(round, 1);
}

static uint64_t after(int round) {
    return noise(round, 2);
}

int main(int argc, char **argv) {
    RUN_HOT(before);
    fflush(stdout);
    if (argc > 1 && system(argv[1]) != 0) // NOLINT(cert-env33-c): the test's own command
        return 1;
    signal(SIGCHLD, SIG_IGN);
    RUN_HOT(after);
    return 0;
}
