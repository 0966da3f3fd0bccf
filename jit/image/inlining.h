/* A first round of inlining, so that guesses and alias checks are made with the callers in view. */
#pragma once

#include "jit/image/whole.h"

void inlining_run(Whole *whole);
/* An inlined frame stays on the stack during the caller's other calls, and in a recursion any
 * number of times. Frames grow, so this is needed before each round. */
void inlining_keep_large_frames_out(const Ir *ir);
