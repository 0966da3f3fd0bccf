/* The runtime's use of the compiler plug-in. For the compiler thread only, but for the last. */
#pragma once

#include "jit/runtime/policy.h"

/* The first call opens the plug-in and installs what the disk cache holds. False if it failed. */
bool compiler_load(void);
void compiler_compile(Plan plan);
void compiler_release(void *handle);
uint64_t compiler_cpu_ns(void);
