/* A hot program that dies by a signal dies by the same one under the VM. */
#include "../hot.h"

#include <sys/resource.h>

static uint64_t doomed(int round) {
    if (round == ROUNDS - 1) {
        puts("about to abort");
        fflush(stdout);
        abort();
    }
    return noise(round, 0);
}

int main(void) {
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    RUN_HOT(doomed);
    return 0;
}
