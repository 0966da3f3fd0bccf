/* LLVM turns a loop that fills memory into a call of memset, which must not be that very loop. */
#include "../hot.h"

/* Or gcc would do the same. */
#ifndef __clang__
#pragma GCC optimize("no-tree-loop-distribute-patterns")
#endif

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the header's are reserved
void *memset(void *bytes, int value, size_t length) {
    for (size_t i = 0; i < length; i++)
        ((char *)bytes)[i] = (char)value;
    return bytes;
}

static uint64_t fills(int round) {
    char bytes[200];
    memset(bytes, round, 100 + noise(round, 0) % 100);
    return (uint64_t)bytes[noise(round, 1) % 100];
}

int main(void) {
    RUN_HOT(fills);
    return 0;
}
