/* A function has one address in every tier, and libc can call it. */
#include "../hot.h"

typedef int Compare(const void *, const void *);

static int ascending(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static int descending(const void *a, const void *b) {
    return ascending(b, a);
}

static Compare *volatile orders[] = {ascending, descending};
static size_t (*volatile measure)(const char *) = strlen;

static uint64_t sorting(int round) {
    Compare *order = orders[round & 1];
    int values[] = {round % 7, 5, round % 11, -1};
    qsort(values, COUNT(values), sizeof values[0], order);
    const int *five = bsearch(&(int){5}, values, COUNT(values), sizeof values[0], order);
    uint64_t hash = mix(mix(values[0], values[1]), five ? *five : 0);
    return mix(mix(hash, (order == ascending) + 2 * (order == descending)),
               measure("four") + (measure == strlen));
}

int main(void) {
    RUN_HOT(sorting);
    return 0;
}
