/* Gets hot where any system call but read, write and exit is fatal, as is the cycle counter. */
#define _GNU_SOURCE
#include "../../hot.h"

#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

int main(void) {
    if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_STRICT) != 0)
        return 1;
    uint64_t hash = 0;
    for (int round = 0; round < 100 * ROUNDS; round++)
        hash = mix(hash, noise(round, 1));
    char line[32];
    size_t length = (size_t)snprintf(line, sizeof line, "%016" PRIx64 "\n", hash);
    return (int)syscall(SYS_exit, write(STDOUT_FILENO, line, length) < 0);
}
