/* Large locals, of which the stack has room for one copy: neither a failed guard nor inlining into
 * a recursion may make more. */
#include "../hot.h"

enum { MOST_OF_THE_STACK = 5 << 20, BUFFER_BYTES = 64 << 10, DEPTH = 500 };

static uint64_t in_large_frame(int round) {
    volatile char large[MOST_OF_THE_STACK];
    int length = early_then_late(round, 3, 5);
    uint64_t hash = 0;
    for (int i = 0; i < length; i++) {
        large[i * 4096] = (char)(round + i);
        hash = mix(hash, (uint64_t)large[i * 4096]);
    }
    return hash;
}

static uint64_t with_buffer(int depth) {
    volatile char buffer[BUFFER_BYTES];
    buffer[depth] = (char)depth;
    return (uint64_t)buffer[depth];
}

/* Through a pointer, or gcc would be free to inline it as well. */
static uint64_t (*volatile helper)(int) = with_buffer;

static uint64_t descend(int depth) {
    uint64_t here = helper(depth);
    return depth ? mix(descend(depth - 1), here) : here;
}

static uint64_t in_recursion(int round) {
    return descend(round % 100 == 0 ? DEPTH : 2);
}

int main(void) {
    RUN_HOT(in_large_frame);
    RUN_HOT(in_recursion);
    return 0;
}
