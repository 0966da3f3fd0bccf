/* longjmp out of interpreted and compiled frames, from a loop and from deep in a recursion. */
#include "../hot.h"

#include <setjmp.h>

static jmp_buf escape;

static uint64_t descend(int depth, int fail_at) {
    uint64_t hash = 0;
    for (int i = 0; i < 3; i++) {
        if (depth * 3 + i == fail_at)
            longjmp(escape, 1);
        hash = mix(hash, i);
    }
    return depth == 0 ? hash : mix(hash, descend(depth - 1, fail_at));
}

static uint64_t native_attempt(int round) {
    volatile int progress = 1;
    if (setjmp(escape) != 0)
        return progress;
    progress = round;
    return descend(3, round % early_then_late(round, 40, 12));
}

int main(void) {
    RUN_HOT(native_attempt);
    return 0;
}
