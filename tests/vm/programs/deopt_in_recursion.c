/* A guard fails deep in a recursion, so old code is still on the stack when new code arrives. */
#include "../hot.h"

static int width = 3;

static uint64_t descend(int depth, int round) {
    uint64_t hash = depth;
    for (int i = 0; i < width; i++)
        hash = mix(hash, i);
    if (depth > 0)
        hash = mix(hash, descend(depth - 1, round));
    else if (round >= FIRST_LATE_ROUND && round % 200 == 0) {
        width = round / 200 - 4;
        /* Long enough to be compiled again while the frames above still wait. */
        for (int i = 0; i < 500; i++)
            hash = mix(hash, descend(1, 0));
        wait_for_compiler();
    }
    for (int i = 0; i < width; i++)
        hash = mix(hash, depth);
    return hash;
}

static uint64_t recursion(int round) {
    return descend(opaque(4), round);
}

int main(void) {
    RUN_HOT(recursion);
    return 0;
}
