/* Is it better to interpret, to compile first, or to do both in turn? `add` is called once when
 * the limit is 1, and a million times when it is 1,000. */

#include <stddef.h>
#include <stdint.h>

static int limit;

void *workload_setup(int64_t size) {
    limit = (int)size;
    return NULL;
}

static int add(int a, int b) {
    return a + b;
}

static int sum_below_limit(void) {
    int sum = 0;
    for (int i = 0; i < limit; i++)
        sum += add(5 * limit / 100, i);
    return sum;
}

uint64_t run(void *state) {
    (void)state;
    int64_t total = 0;
    for (int round = 0; round < limit; round++)
        total += sum_below_limit();
    return (uint64_t)total;
}

/* One round alone, which the warmup-steps experiment follows call by call. */
uint64_t inner_sum(void *state) {
    (void)state;
    return (uint64_t)sum_below_limit();
}
