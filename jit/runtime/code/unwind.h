/* Lets backtrace, pthread_exit and pthread_cancel unwind through generated code.
 *
 * libgcc's unwinder calls _Unwind_Find_FDE for each frame, and the executable's definition comes
 * before its own. The usual way, registering each table, loads libgcc and makes its unwinder lock
 * and allocate, even in a signal handler. So that is only for an executable whose link has hidden
 * the name, as -static-libgcc or a version script does. */
#pragma once

#include "jit/runtime/state/vm.h"

/* Whether unwind_add looks into libraries, which a signal handler must not. */
bool unwind_needs_libraries(void);

/* For the holder of the lock: before the code can run, and before it is freed. */
void unwind_add(Code *code);
void unwind_remove(const Code *code);

typedef struct UnwindBases {
    void *text, *data, *function;
} UnwindBases;

/* The frame description entry that covers `pc`, or NULL. */
const void *_Unwind_Find_FDE(void *pc, UnwindBases *bases);
