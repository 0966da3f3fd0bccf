/* A first round of inlining, so that guesses and alias checks are made with the callers in view. */
#pragma once

#include "jit/image/whole.h"

void inlining_run(Whole *whole);
/* A frame that can be on the stack any number of times must not take on a large one, whether
 * directly or by way of its callees. Frames grow, so this is needed before each round. */
void inlining_keep_large_frames_out(const Ir *ir);
