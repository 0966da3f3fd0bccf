#include "../subject.h"

#include <errno.h>

enum { NUMBERS = 16 };

SUBJECT static void changed_only_doubles(double *numbers) {
    for (int i = 0; i < NUMBERS; i++)
        numbers[i] = sqrt(numbers[i]);
}

SUBJECT static int refused_may_read_errno(double *numbers, const int *watched) {
    int sum = 0;
    for (int i = 0; i < NUMBERS; i++) {
        numbers[i] = sqrt(numbers[i]);
        sum += *watched;
    }
    return sum;
}

SUBJECT static void refused_other_error(double *numbers) {
    for (int i = 0; i < NUMBERS; i++)
        numbers[i] = sqrt(numbers[i]) + (exp(100 * numbers[i]) > 1);
}

static double *numbers_for(int round) {
    static double numbers[NUMBERS];
    for (int i = 0; i < NUMBERS; i++)
        numbers[i] = i == round % (2 * NUMBERS) ? -1 : i;
    errno = 0;
    return numbers;
}

static uint64_t step(int round) {
    changed_only_doubles(numbers_for(round));
    uint64_t hash = errno;
    hash = mix(hash, refused_may_read_errno(numbers_for(round), &errno));
    refused_other_error(numbers_for(round));
    return mix(hash, errno);
}

int main(void) {
    RUN_HOT(step);
    return 0;
}
