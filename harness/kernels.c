/* The part of the harness that differs between workloads. compile.sh defines KERNELS and CASES. */
#include "harness/kernels.h"

#include <stdlib.h>
#include <string.h>

#ifndef KERNELS
#define KERNELS KERNEL(run)
#endif

/* gcc says nothing of the visibility of a function that has an assembler name. */
#ifdef __clang__
#define MARK_HIDDEN(name)
#else
#define MARK_HIDDEN(name) __asm__(".hidden " #name);
#endif

/* Hidden, so that a missing kernel named `random` is a link error and not a call into libc. */
#define KERNEL(name)                                                                               \
    uint64_t kernel_##name(void *state) __asm__(#name) __attribute__((visibility("hidden")));      \
    MARK_HIDDEN(name)
KERNELS
#undef KERNEL

Kernel *harness_find_kernel(const char *name) {
#define KERNEL(candidate)                                                                          \
    if (strcmp(name, #candidate) == 0)                                                             \
        return kernel_##candidate;
    KERNELS
    return NULL;
}

void *workload_setup(int64_t size);
void *workload_setup_case(const char *label);

void *harness_setup(const char *size) {
#ifdef CASES
    return workload_setup_case(size);
#else
    return workload_setup(strtoll(size, NULL, 10));
#endif
}
