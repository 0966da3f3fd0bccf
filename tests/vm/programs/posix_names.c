/* ISO C leaves names such as `read` and `close` to the program, so the VM must not call them. */
#include "../hot.h"

#define OWN(name)                                                                                  \
    int name(int value) {                                                                          \
        calls++;                                                                                   \
        return value + 1;                                                                          \
    }

static uint64_t calls;

OWN(open)
OWN(close)
OWN(read)
OWN(write)
OWN(stat)
OWN(unlink)
OWN(clone)
OWN(execve)
OWN(waitpid)

static uint64_t own_functions(int round) {
    uint64_t hash = 0;
    for (int i = 0, length = early_then_late(round, 2, 3); i < length; i++)
        hash = mix(hash, (uint64_t)open(close(read(write(stat(unlink(i)))))));
    hash = mix(hash, (uint64_t)clone(execve(waitpid(round))));
    return mix(hash, calls);
}

int main(void) {
    RUN_HOT(own_functions);
    return 0;
}
