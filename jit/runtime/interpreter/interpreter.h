/* The bytecode interpreter. Its frames live on the C stack, so longjmp, signals and threads need
 * nothing from it. */
#pragma once

#include "jit/common/image.h"

/* Runs from `pc` until the function returns. */
void interpreter_run(Word pc, Slot *frame);
/* From now on, looks out for the end of stacks that the program has supplied. */
void interpreter_watch_stacks(void);
