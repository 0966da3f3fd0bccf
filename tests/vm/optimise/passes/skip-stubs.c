#include "../subject.h"

SUBJECT static int refused_no_call(int x) {
    return 3 * x + 1;
}

SUBJECT static int changed_call(int x) {
    return refused_no_call(x) + 1;
}

static uint64_t step(int round) {
    return changed_call(round);
}

int main(void) {
    RUN_HOT(step);
    return 0;
}
