/* 20,000 small frames fit an 8 MB stack, also when the tier changes on the way down. */
#include "../hot.h"

static uint64_t descend(int depth) {
    return depth == 0 ? 1 : mix(descend(depth - 1), depth);
}

static uint64_t pong(int depth);

static uint64_t (*volatile pong_indirectly)(int) = pong;

static uint64_t ping(int depth) {
    return depth == 0 ? 2 : mix(pong_indirectly(depth - 1), 1);
}

static uint64_t pong(int depth) {
    return depth == 0 ? 3 : mix(ping(depth - 1), 2);
}

int main(void) {
    for (int pass = 0; pass < 2; pass++) {
        printf("%" PRIx64 " %" PRIx64 "\n", descend(opaque(20000)), ping(opaque(20000)));
        wait_for_compiler();
    }
    return 0;
}
