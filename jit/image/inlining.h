/* A first round of inlining, so that guesses and alias checks are made with the callers in view. */
#pragma once

#include "jit/image/whole.h"

void inlining_run(Whole *whole);
