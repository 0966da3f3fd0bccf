/* Calling a kernel so that a profile or a VM's cache learns from it. */
#pragma once

#include "harness/calls.h"

/* Makes calls for a fixed time, which starts again whenever a VM does something. Time spent waiting
 * for a CPU does not count. */
void harness_train(Phase *phase, int64_t duration_ns);

/* In an instrumented program, pgo/profile.c defines these. The first says whether what runs from
 * now on belongs in the profile; after the second, nothing does. */
void harness_profile_count(bool counting) __attribute__((weak));
void harness_profile_end(void) __attribute__((weak));
