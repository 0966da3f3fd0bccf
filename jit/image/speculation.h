/* Makes the guesses of one function, with the VM's passes, and gives them general code to fall back
 * on. */
#pragma once

#include "jit/image/whole.h"

/* For the pipeline's function, which only `runs` have reached. Its checkpoints may remain. */
void speculation_run(Whole *whole, RunSet runs);
