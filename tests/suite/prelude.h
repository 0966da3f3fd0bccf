/* The start of the workloads that helpers.bash writes. */
#define _GNU_SOURCE
#include <errno.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

void *workload_setup(int64_t size) {
    static int64_t state;
    state = size;
    FILE *log = getenv("PROCESS_LOG") ? fopen(getenv("PROCESS_LOG"), "a") : NULL;
    if (log) {
        fprintf(log, "%ld %s\n", (long)size, program_invocation_name);
        fclose(log);
    }
    return &state;
}

/* 100 times the size. */
static uint64_t work(void *state) {
    volatile uint64_t sum = 0;
    for (int i = 0; i < 100; i++)
        sum += (uint64_t)*(int64_t *)state;
    return sum;
}
