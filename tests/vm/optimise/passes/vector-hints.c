#include "../subject.h"

enum { CELLS = 64 };

SUBJECT static double changed_plain_sum(const int *cells, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += cells[i];
    return sum;
}

SUBJECT static double refused_costly_terms(const int *cells, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += 1 / (cells[i] + 0.5);
    return sum;
}

static uint64_t step(int round) {
    int cells[CELLS], count = round % CELLS;
    fill(cells, CELLS, round);
    return mix_double(0, changed_plain_sum(cells, count) + refused_costly_terms(cells, count));
}

int main(void) {
    RUN_HOT(step);
    return 0;
}
