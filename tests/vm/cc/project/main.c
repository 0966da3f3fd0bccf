#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "sums.h"

int main(int argc, char **argv) {
    long count = argc > 1 ? lround(strtod(argv[1], NULL)) : 0;
    printf("%ld\n", SCALE * sum_of_squares(count));
    return 0;
}
