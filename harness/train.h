/* Calling a kernel so that a profile or a VM's cache learns from it. */
#pragma once

#include "harness/calls.h"

/* Makes calls for a fixed time, which starts again whenever a VM does something. */
void harness_train(Phase *phase, int64_t duration_ns);
