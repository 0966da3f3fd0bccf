/* What nm, addr2line and objdump say of machine code. gcc needs their package too. */
#pragma once

#include "driver/explain/routine.h"

/* A Routine for each function of an executable or a library. The array owns them. */
GPtrArray *binutils_functions(const char *binary);

/* A SourcePlace for each of `addresses` (uint64_t). Code that was inlined from a system header has
 * the line that called it. */
GArray *binutils_places(const char *binary, const GArray *addresses, Source *source);

typedef struct {
    uint64_t offset; /* in the routine */
    bool jumps;      /* to a place in the routine */
    uint64_t target;
    char *text;
} Instruction;

/* An array of Instruction, which is empty if objdump failed. */
GArray *binutils_disassemble(const Routine *routine);
