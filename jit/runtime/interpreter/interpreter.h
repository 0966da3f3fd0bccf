/* The bytecode interpreter. Its frames live on the C stack, so longjmp, signals and threads need
 * nothing from it. */
#pragma once

#include "jit/common/image.h"

/* Gives a frame that will resume in the middle its constants, and its locals' addresses. */
void interpreter_run_prologue(Word function, Slot *frame);
/* Runs from `pc` until the function returns: in its baseline code, if it has some. */
void interpreter_resume(Word function, Word pc, Slot *frame);
/* From now on, looks out for the end of stacks that the program has supplied. */
void interpreter_watch_stacks(void);
