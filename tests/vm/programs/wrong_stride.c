/* A stride that was constant changes, to a negative one and to zero too. */
#include "../hot.h"

typedef struct {
    long stride;
} Layout;

static int cells[128];
static int global_stride;

static int gather(int stride, const Layout *layout) {
    const int *middle = cells + 64;
    int sum = 0;
    for (long i = 0; i < 6; i++)
        sum += middle[i * stride] + 3 * middle[i * layout->stride] + 5 * middle[i * global_stride];
    return sum;
}

static uint64_t strides(int round) {
    cells[round % COUNT(cells)] = round;
    Layout layout = {early_then_late(round - 200, 1, -3)};
    global_stride = early_then_late(round - 400, 8, 0);
    return gather(early_then_late(round, 2, 5), &layout);
}

int main(void) {
    RUN_HOT(strides);
    return 0;
}
