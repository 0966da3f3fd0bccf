/* What main.c asks of each program. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A file's bytes, with a zero after them. */
typedef struct {
    char *bytes;
    size_t size;
} Input;

/* Does some 30 ms of work on `input`, and returns a checksum of the results. */
uint64_t job_round(Input input, int round);

/* Unless `holds`, ends the program and says what failed. */
void job_require(bool holds, const char *failure);

static inline uint64_t job_mix(uint64_t checksum, uint64_t value) {
    return checksum * 1000003 + value;
}
