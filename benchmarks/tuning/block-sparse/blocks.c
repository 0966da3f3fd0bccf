#include "blocks.h"

void block_multiply_add(int size, const double *block, const double *x, double *y) {
    for (int row = 0; row < size; row++) {
        double sum = y[row];
        for (int column = 0; column < size; column++)
            sum += block[row * size + column] * x[column];
        y[row] = sum;
    }
}
