/* Fits a model to programs' samples. The same samples in the same order give the same model. */
#pragma once

#include "jit/trainer/samples.h"

/* Each program counts once. `left_out` is one of them that is not used, or NULL. */
Model *fit_model(const Samples *programs, unsigned count, const Samples *left_out);
