/* A deep recursion calls helpers that take much stack. Inlined, they would take it at each level.
 */
#include "../hot.h"

enum { LARGE = 64 << 10, DEEP = 20000 };

typedef struct Table {
    char cells[LARGE];
} Table;

static Table table = {{1, 2, 3}};

__attribute__((noinline)) static int fill_ends(char *bytes, int length, int value) {
    bytes[0] = bytes[length - 1] = (char)value;
    return bytes[0] + bytes[length - 1];
}

static int with_array(int length, int value) {
    char bytes[length];
    return fill_ends(bytes, length, value);
}

__attribute__((noinline)) static int look_up(Table copy, int index) {
    return copy.cells[index];
}

#ifndef __clang__ /* gcc for AArch64 falls into this trap itself */
__attribute__((noinline))
#endif
static int
with_struct(int index) {
    return look_up(table, index);
}

__attribute__((noinline)) static uint64_t descend(int depth) {
    if (depth == 0)
        return 1;
    int here = depth < 5 ? with_array(LARGE, depth) + with_struct(depth) : 0;
    return mix(descend(depth - 1), here);
}

static uint64_t deep(int round) {
    return descend(round == ROUNDS - 1 ? DEEP : round % 7);
}

int main(void) {
    RUN_HOT(deep);
    return 0;
}
