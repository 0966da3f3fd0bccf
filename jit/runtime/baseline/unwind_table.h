/* Describes a baseline function's frame to the unwinder, at every instruction, as .eh_frame does.
 */
#pragma once

#include "jit/runtime/baseline/cpu.h"

typedef enum FrameState {
    FRAME_ABSENT,        /* as at the call */
    FRAME_RECORD_PUSHED, /* the stack pointer is at it */
    FRAME_POINTER_SET,
    FRAME_COMPLETE, /* the saved registers are below the record, in order */
} FrameState;

enum { MOST_FRAME_CHANGES = 16, MOST_SAVED_REGISTERS = 8 };

typedef struct UnwindTable {
    Register saved[MOST_SAVED_REGISTERS];
    unsigned saved_count, change_count;
    struct {
        uint32_t offset;
        FrameState state;
    } changes[MOST_FRAME_CHANGES];
} UnwindTable;

/* The state from the end of `out` on. */
void unwind_table_note(UnwindTable *table, const Buffer *out, FrameState state);
/* Appends the table for the first `code_bytes` of `out`. */
void unwind_table_write(const UnwindTable *table, Buffer *out, uint32_t code_bytes);
