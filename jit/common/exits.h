/* The seam between the runtime and generated code. */
#pragma once

#include "jit/common/image.h"

/* OSR code runs one loop on the interpreter's frame, and returns the pc at which to go on. */
typedef Word (*OsrEntry)(Slot *frame);

/* Why compiled code hands over to the interpreter. `index` says what to blame. */
typedef enum ExitReason {
    EXIT_PLANNED, /* OSR code has finished its loop, or better code has come */
    EXIT_VALUE,   /* a site */
    EXIT_TARGET,  /* a site */
    EXIT_BRANCH,  /* a count */
    EXIT_HOISTED, /* a loop */
    EXIT_OVERLAP, /* a loop */
    EXIT_STRESS,
} ExitReason;

typedef struct Blame {
    Word reason;
    Word function;
    Word index;
} Blame;

/* The interpreter frames that one exit stands for: this header, then each frame, innermost first.
 */
typedef struct ExitMap {
    Word function;
    Word loop;
    Word frame_count;
} ExitMap;

/* Followed by `length` Words: the slot for each of the exit's next values. */
typedef struct ExitFrame {
    Word function;
    Word pc;
    Word result_slot; /* for the result of the frame before, or NO_INDEX */
    Word length;
} ExitFrame;

/* What glue and LLVM's code use of the runtime, besides the image's tables. */

/* Called by a function that has no compiled code. Runs it, unless it has just been compiled. */
bool aotjit_interpret(Word function, Slot *frame);
/* Finishes the frames of `map` in the interpreter, from 64-bit values that follow, and leaves the
 * result in `outcome`. For OSR code, `outcome` is the outermost frame, which is only written back.
 */
void aotjit_deoptimise(const ExitMap *map, const Blame *blame, Slot *outcome, ...);
bool aotjit_stress_passes(void);
void aotjit_safepoint(void);
extern _Atomic uint32_t aotjit_safepoint_requested;
