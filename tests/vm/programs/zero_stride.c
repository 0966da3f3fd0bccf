/* Long sums go to results that are a stride apart. Late on the stride is zero, or less than a
 * result's size, so each sum starts from the one before and they cannot run side by side. */
#include "../hot.h"

enum { ROWS = 16, COLUMNS = 400, LONGEST_STRIDE = 6, ROUNDS_FOR_A_CALL = 16 };

typedef uint32_t LooseWord __attribute__((may_alias, aligned(1)));

static double matrix[ROWS * COLUMNS], vector[COLUMNS];
static uint32_t words[ROWS * COLUMNS];

__attribute__((noinline)) static void multiply(double *results, long stride, const double *left,
                                               const double *right, long rows, long columns) {
    for (long row = 0; row < rows; row++) {
        double sum = results[row * stride];
        for (long column = 0; column < columns; column++)
            sum += left[row * columns + column] * right[column];
        results[row * stride] = sum;
    }
}

__attribute__((noinline)) static void checksum(char *results, long stride_bytes,
                                               const uint32_t *data, long rows, long columns) {
    for (long row = 0; row < rows; row++) {
        uint32_t sum = *(LooseWord *)(results + row * stride_bytes);
        for (long column = 0; column < columns; column++)
            sum = 31 * sum + data[row * columns + column];
        *(LooseWord *)(results + row * stride_bytes) = sum;
    }
}

/* Too many values for any to be guessed. */
static int early_stride(int round) {
    return 1 + (int)(noise(round, 0) % LONGEST_STRIDE);
}

static uint64_t one_result(int round) {
    if (round % ROUNDS_FOR_A_CALL)
        return 0;
    double results[ROWS * LONGEST_STRIDE] = {round};
    multiply(results, early_then_late(round, early_stride(round), 0), matrix, vector, opaque(ROWS),
             opaque(COLUMNS));
    return mix_double(0, results[0]);
}

static uint64_t overlapping_results(int round) {
    if (round % ROUNDS_FOR_A_CALL)
        return 0;
    uint32_t results[ROWS * LONGEST_STRIDE] = {round};
    checksum((char *)results, early_then_late(round, 4 * early_stride(round), 2), words,
             opaque(ROWS), opaque(COLUMNS));
    return mix(results[0], results[2]);
}

int main(void) {
    for (int i = 0; i < COUNT(matrix); i++) {
        words[i] = (uint32_t)noise(i, 1);
        matrix[i] = vector[i % COLUMNS] = words[i] % 100 / 7.0;
    }
    RUN_HOT(one_result);
    RUN_HOT(overlapping_results);
    return 0;
}
