/* A fork that runs no handlers, after which parent and child have different functions compiled. */
#include "../hot.h"

#include <signal.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static uint64_t in_both(int round) {
    return noise(round, 1);
}

static uint64_t in_parent(int round) {
    return noise(round, 2);
}

static uint64_t in_child(int round) {
    return noise(round, 3) / 3;
}

static uint64_t total_of(uint64_t (*step)(int round)) {
    uint64_t total = 0;
    for (int round = 0; round < 50 * ROUNDS; round++)
        total += step(round);
    return total;
}

int main(void) {
    uint64_t total = total_of(in_both);
    if (syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0) == 0) {
        printf("child %" PRIx64 "\n", total_of(in_child));
        return 0;
    }
    total += total_of(in_parent);
    wait(NULL);
    printf("parent %" PRIx64 "\n", total);
    return 0;
}
