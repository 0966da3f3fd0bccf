/* What the harness knows of the workload that it is linked with. */
#pragma once

#include <stdint.h>

typedef uint64_t Kernel(void *state);

/* The kernel of that name in workload.ini, or NULL. */
Kernel *harness_find_kernel(const char *name);

/* Calls workload_setup or workload_setup_case, whichever workload.ini calls for. */
void *harness_setup(const char *size);

void workload_reset(void *state) __attribute__((weak));
void workload_shift(void *state) __attribute__((weak));
void workload_teardown(void *state) __attribute__((weak));
