/* Guards fail in inlined callees; the callers go on with their results and see their stores. */
#include "../hot.h"

typedef struct {
    int rows, columns;
    int visits;
} Shape;
typedef struct {
    int64_t sum, last, count;
} Totals;

static Totals walk(Shape *shape, int *out) {
    Totals totals = {0};
    for (int row = 0; row < shape->rows; row++)
        for (int column = 0; column < shape->columns; column++) {
            totals.last = row * 10 + column;
            totals.sum += totals.last;
            totals.count++;
        }
    shape->visits++;
    *out += (int)totals.sum;
    return totals;
}

static double mean(Shape *shape, int *out) {
    Totals totals = walk(shape, out);
    return (double)totals.sum / (double)totals.count;
}

static uint64_t callers(int round) {
    static Shape shape;
    shape.rows = early_then_late(round, 2, 3);
    int out = round;
    uint64_t hash = 0;
    for (int i = 0; i < 2; i++) {
        shape.columns = early_then_late(round - 300 + i, 2, 1);
        hash = mix_double(hash, mean(&shape, &out));
        hash = mix(mix(hash, out), shape.visits);
    }
    return hash;
}

int main(void) {
    RUN_HOT(callers);
    return 0;
}
