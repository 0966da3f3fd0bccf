/* Runs from other CPUs, compilers or commits, side by side against the first. */
#pragma once

#include "driver/compare/gate.h"

#include <stdbool.h>

typedef enum { FORMAT_TEXT, FORMAT_MARKDOWN, FORMAT_JSON } CompareFormat;

typedef struct {
    const char *out; /* the page goes under OUT/plots; NULL for the usual place */
    CompareFormat format;
    Limits limits;
} CompareOptions;

/* Prints the comparison of two or more results directories, and writes its page. Each later run
 * must pass the gates. */
bool compare_runs(const char *const *directories, CompareOptions options, GError **error);
