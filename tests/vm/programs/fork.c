/* Children forked before, during and after a compile go on to run hot code of their own. */
#include "../hot.h"

#include <sys/wait.h>
#include <unistd.h>

static uint64_t in_parent(int round) {
    return noise(round, 1);
}

static uint64_t in_child(int round) {
    return mix(in_parent(round), 2);
}

static void run_child(int status) {
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        RUN_HOT(in_child);
        exit(status);
    }
    waitpid(child, &status, 0);
    printf("child's status %d\n", status);
}

int main(void) {
    run_child(1);
    uint64_t hash = 0;
    for (int round = 0; round < 10 * ROUNDS; round++)
        hash += in_parent(round);
    run_child(2);
    wait_for_compiler();
    run_child(3);
    printf("%" PRIx64 "\n", hash);
    return 0;
}
