/* Alias checks in code that makes no guesses. A nest whose checks fail runs a plain copy of itself,
 * and the function then goes on as usual.
 *
 * Legal because the copy is made before the nest is changed, and nothing has had an effect between
 * its start and any of the checks. */
#pragma once

#include "jit/image/whole.h"

/* For the pipeline's function. Returns how many nests got checks. */
uint32_t nests_separate(Whole *whole);
