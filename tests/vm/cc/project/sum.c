#include "sums.h"

long sum_of_squares(long count) {
    long sum = 0;
    for (long i = 0; i < count; i++)
        sum += square(i);
    return sum;
}
