#include "../subject.h"

typedef int Map(int);

static int twice(int x) {
    return 2 * x;
}

static int negate(int x) {
    return -x;
}

SUBJECT static int changed_one_target(Map *map, int x) {
    return map(x) + 1;
}

SUBJECT static int refused_never_called(Map *map, int x) {
    return x < 0 ? map(x) : x + 1;
}

static uint64_t step(int round) {
    Map *map = early_then_late(round, 1, 0) ? twice : negate;
    return mix(changed_one_target(map, round), refused_never_called(map, round));
}

int main(void) {
    RUN_HOT(step);
    return 0;
}
