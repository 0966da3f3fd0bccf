/* A function's name says whether it can be on the stack twice. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define APART __attribute__((noinline)) static

APART int once_uses_library(int n) {
    char *text = malloc(32);
    snprintf(text, 32, "%f", sin(n));
    n = (int)strlen(text);
    free(text);
    return n;
}

APART int twice_itself(int n) {
    return n < 2 ? once_uses_library(n) : twice_itself(n - 1) ^ twice_itself(n - 2);
}

APART int twice_odd(int n);

APART int twice_even(int n) {
    return n ? twice_odd(n - 1) + 1 : 0;
}

APART int twice_odd(int n) {
    return n ? twice_even(n - 1) + 2 : 0;
}

APART int twice_by_pointer(int n);

APART int once_address_taken(int n) {
    return n + 1;
}

static int (*volatile const steps[])(int) = {once_address_taken, twice_by_pointer};

APART int twice_by_pointer(int n) {
    return steps[n > 0](n - 1) + 1;
}

APART int twice_sorts(int depth);

APART int twice_compares(const void *a, const void *b) {
    return twice_sorts(*(const int *)a - 1) - *(const int *)b;
}

APART int twice_sorts(int depth) {
    int pair[] = {depth, depth};
    if (depth > 0)
        qsort(pair, 2, sizeof *pair, twice_compares);
    return pair[0];
}

APART int once_above_all(int n) {
    return twice_itself(n) + twice_even(n) + steps[1](n) + twice_sorts(n);
}

int main(int argc, char **argv) {
    (void)argv;
    printf("%d\n", once_above_all(argc + 3));
    return 0;
}
