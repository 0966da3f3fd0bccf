/* A parser whose cases are data files beside it. */
#include <ctype.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

void *workload_setup_case(const char *label) {
    static char text[4096];
    FILE *file = fopen(label, "r");
    if (!file || fread(text, 1, sizeof text - 1, file) == 0) {
        perror(label);
        exit(1);
    }
    fclose(file);
    return text;
}

uint64_t run(void *state) {
    uint64_t sum = 0;
    for (char *next = state; *next;) {
        if (isdigit((unsigned char)*next))
            sum += strtoull(next, &next, 10);
        else
            next++;
    }
    return sum;
}
