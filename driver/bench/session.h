/* Carries out a plan: `aotjit bench` and `aotjit check` without their command lines. */
#pragma once

#include "driver/bench/plan.h"

#define DEFAULT_TIMEOUT_S 60

typedef struct {
    bool quick;
    int processes;     /* 0 for the default */
    double min_time_s; /* 0 for the default */
    double timeout_s;
    const char *out;
    const char *name; /* may be NULL */
    bool resume;
} BenchSettings;

/* Both return STATUS_FAILED when a cell fails, and set `error` when they cannot go on. */
ExitStatus session_bench(Plan *plan, const BenchSettings *settings, GError **error);
ExitStatus session_check(Plan *plan, double timeout_s, GError **error);
