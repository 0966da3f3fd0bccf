#include "../subject.h"

SUBJECT static int changed_one_way(int x, int is_special) {
    if (is_special)
        x += puts("special");
    return x + 1;
}

SUBJECT static int refused_both_ways(int x, int is_special) {
    if (is_special)
        x += opaque(x);
    return x + 1;
}

static uint64_t step(int round) {
    return changed_one_way(round, round == FIRST_LATE_ROUND) + refused_both_ways(round, round % 2);
}

int main(void) {
    RUN_HOT(step);
    return 0;
}
