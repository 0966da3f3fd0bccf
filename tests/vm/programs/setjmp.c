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

static uint64_t attempt(int round) {
    volatile int progress = 1;
    if (setjmp(escape) != 0)
        return progress;
    progress = round;
    return descend(3, round % early_then_late(round, 40, 12));
}

/* Values from before the setjmp are needed after the jump, and one local is reached by pointer. */
static double retry(int round, double scale, ...) {
    uint64_t seed = noise(round, 0), total = 0;
    _Alignas(64) volatile int tries[2] = {0, 0};
    volatile int *pointer = &tries[1];
    for (volatile int i = 0; i < 4; i++) {
        uint64_t before = mix(total, i);
        if (setjmp(escape) != 0)
            ++*pointer;
        total = before + descend(1, ++tries[0] % 3 ? 100 : 4);
    }
    return (double)((total ^ seed) % 1000) * scale + tries[1] + (double)((uintptr_t)tries % 64);
}

static uint64_t retries(int round) {
    return mix_double(0, retry(round, 0.5, 1, 2));
}

/* The jump goes to the older of two, with a value. */
static uint64_t two_places(int round) {
    sigjmp_buf outer, inner;
    uint64_t first = noise(round, 1);
    volatile uint64_t trail = 0;
    switch (sigsetjmp(outer, 0)) {
    case 0:
        break;
    case 5:
        return mix(first, trail);
    default:
        return 0;
    }
    uint64_t second = mix(first, 2);
    if (sigsetjmp(inner, 0)) {
        trail += second;
        siglongjmp(outer, 5);
    }
    trail = descend(2, 100);
    if (round % early_then_late(round, 1, 3) == 0)
        siglongjmp(inner, 1);
    return second;
}

int main(void) {
    RUN_HOT(attempt);
    RUN_HOT(retries);
    RUN_HOT(two_places);
    return 0;
}
