/* Arrays sized at run time. One declared in a loop is freed on each lap, or the stack overflows. */
#include "../hot.h"

static int trace(int size, int matrix[size][size]) {
    int sum = 0;
    for (int i = 0; i < size; i++)
        sum += matrix[i][i];
    return sum;
}

static uint64_t two_dimensions(int round) {
    int size = early_then_late(round, 3, 4);
    int matrix[size][size];
    for (int i = 0; i < size * size; i++)
        matrix[i / size][i % size] = round + i;
    return mix(trace(size, matrix), sizeof matrix);
}

int main(void) {
    int outer[opaque(5)];
    outer[4] = 17;
    uint64_t hash = 0;
    for (int lap = 0; lap < 20000; lap++) {
        volatile char buffer[4000 + lap % 100];
        buffer[0] = (char)lap;
        buffer[sizeof buffer - 1] = 1;
        hash = mix(hash, buffer[0] + sizeof buffer + outer[4]++);
    }
    printf("%" PRIx64 "\n", hash);
    RUN_HOT(two_dimensions);
    return 0;
}
