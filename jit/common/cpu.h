/* A CPU to generate code for, in LLVM's words. */
#pragma once

typedef struct Cpu {
    char name[64];
    char features[4032]; /* such as "+avx2,-avx512f" */
} Cpu;
