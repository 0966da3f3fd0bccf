/* `run` returns 1 + the data file's length, and ten times the length + 1 after the shift. It does
 * so only if the harness resets the state before every call. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t length, value, calls;

void *workload_setup_case(const char *label) {
    FILE *file = fopen(label, "r");
    if (!file)
        abort();
    char text[16];
    length = fread(text, 1, sizeof text, file);
    fclose(file);
    return NULL;
}

void workload_reset(void *state) {
    (void)state;
    value = length;
}

void workload_shift(void *state) {
    (void)state;
    length *= 10;
}

uint64_t run(void *state) {
    (void)state;
    return ++value;
}

/* The highest checksum is negative to a language with signed integers. */
uint64_t drifting(void *state) {
    (void)state;
    return ++calls == 3 ? UINT64_MAX : 7;
}
