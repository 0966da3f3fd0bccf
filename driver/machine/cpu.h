/* The processor, and how much of it is ours. `root` is "/", or a copy of /proc and /sys in tests.
 */
#pragma once

#include "driver/machine/quota.h"
#include "driver/support/fields.h"

#include <sched.h>

/* Adds the model, features, caches, counts, governor, boost, SMT and virtualisation. */
void cpu_describe(const char *root, json_t *machine);

/* The part of that which comes from lscpu, which knows the names of Arm cores. */
void cpu_describe_lscpu(const char *text, json_t *machine);

/* A hash that differs between CPUs that may not run each other's code. The caller frees it. */
char *cpu_identity(void);

/* Reduces `cpus` to those of its fastest kind of core, and returns how many kinds it held. */
int cpu_keep_fastest_kind(const char *root, cpu_set_t *cpus);
