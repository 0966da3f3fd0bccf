/* From a plan, or from the disk cache, to installed code. For the holder of the lock. */
#pragma once

#include "jit/runtime/tiering/plan.h"

void install_baseline(Word function);
/* Does nothing after the first time. */
void install_from_disk(void);
/* The compiler must be ready. */
void install_begin(unsigned compiler, Plan *plan);
void install_finish(unsigned compiler, Plan plan);
/* What linking has cost the program's own threads. */
uint64_t install_cpu_ns(void);
/* For a harness that waits for steady state: the VM may compile, but has no final code yet. */
int aotjit_vm_cold(void);
