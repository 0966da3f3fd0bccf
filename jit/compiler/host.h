/* The CPU that this process runs on. It needs so little of LLVM that the relay can have it too. */
#pragma once

#include "jit/common/cpu.h"

#ifdef __cplusplus
extern "C" {
#endif

void host_describe(Cpu *cpu);

#ifdef __cplusplus
}
#endif
