/* `no-guess=`: makes the compiler's copy of the profile say that those guesses have been wrong. */
#pragma once

#include "jit/common/origin.h"

void refusals_apply(const Image *image, const NoGuesses *refusals);
