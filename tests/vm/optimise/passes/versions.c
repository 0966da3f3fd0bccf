#include "../subject.h"

typedef struct Row {
    int length;
    int cells[8];
} Row;

SUBJECT static int changed_two_lengths(const Row *row) {
    int sum = 0;
    for (int i = 0; i < row->length; i++)
        sum += row->cells[i];
    return sum;
}

/* There is no loop for a copy to speed up. */
SUBJECT static int refused_no_loop(int x, int divisor) {
    return x / divisor;
}

static uint64_t step(int round) {
    Row row = {.length = 3 + round % early_then_late(round, 2, 5)};
    fill(row.cells, COUNT(row.cells), round);
    return mix(changed_two_lengths(&row), refused_no_loop(round, 3 + round % 2));
}

int main(void) {
    RUN_HOT(step);
    return 0;
}
