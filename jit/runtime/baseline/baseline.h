/* The baseline tier: machine code that is copied together from stencils, in the program's own
 * process and in microseconds. It counts and profiles exactly as the interpreter does. */
#pragma once

#include "jit/runtime/baseline/record.h"

/* For the holder of the lock. NULL if there is no room, or no baseline tier for this CPU. The
 * Code has only its `linked` filled in. */
const Baseline *baseline_compile(Word function, size_t most_bytes);

/* On any thread. */

/* NULL until the function has baseline code. */
static inline const Baseline *baseline_of(Word function) {
    return vm.units ? function_unit(function)->baseline : NULL;
}

/* Finishes the call that `frame` stands for, from `pc`, and leaves the result at its start. */
void baseline_run(const Baseline *baseline, Word pc, Slot *frame);
/* The same on a spare stack, but only if the program has supplied this one and it would be short
 * with `more_bytes` on it. */
bool baseline_run_on_spare(const Baseline *baseline, Word pc, Slot *frame, size_t more_bytes);
/* Where the code for `pc` is. */
const void *baseline_landing(const Baseline *baseline, Word pc);
/* The function whose baseline code has that address, or NO_INDEX. */
Word baseline_function_at(const void *address);
