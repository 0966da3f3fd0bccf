/* The program that is edited. It sorts RECORDS numbers, and then scores batches of them for ever.
 * It prints the number of an edition of the rules when that first runs a batch within LIMIT_NS.
 *
 *   program RECORDS LIMIT_NS */
#include "rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { BATCH = 10000, PASSES = 20, SAMPLES = 51 };

static int ascending(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static uint64_t *set_up(size_t count) {
    uint64_t *records = malloc(count * sizeof *records), state = 1;
    for (size_t i = 0; i < count; i++)
        records[i] = state = state * 6364136223846793005U + 1442695040888963407U;
    qsort(records, count, sizeof *records, ascending);
    return records;
}

static uint64_t now_ns(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec;
}

static uint64_t time_batch(uint64_t *records) {
    uint64_t start_ns = now_ns();
    for (int pass = 0; pass < PASSES; pass++)
        records[pass] = rules_score_all(records, BATCH);
    return now_ns() - start_ns;
}

int main(int argc, char **argv) {
    if (argc != 3)
        return 2;
    uint64_t *records = set_up(BATCH + strtoul(argv[1], NULL, 10));
    uint64_t limit_ns = strtoull(argv[2], NULL, 10), times_ns[SAMPLES];
    if (!limit_ns) { /* only asked how long a batch usually takes */
        for (int i = 0; i < SAMPLES; i++)
            times_ns[i] = time_batch(records);
        qsort(times_ns, SAMPLES, sizeof *times_ns, ascending);
        printf("%lu\n", (unsigned long)times_ns[SAMPLES / 2]);
        return 0;
    }
    for (int reported = 0;;) {
        int edition = rules_edition();
        if (time_batch(records) <= limit_ns && edition != reported) {
            printf("%d\n", reported = edition);
            fflush(stdout);
        }
    }
}
