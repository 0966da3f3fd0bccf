/* Division of 64-bit integers by a constant, in vectors. LLVM has no such form, since vector units
 * do not give the high half of a product. So its vectoriser is shown a call that has vector
 * variants. Afterwards a call that it has left alone is a division again, and one that it has
 * widened is built from products of 32-bit halves.
 *
 * Legal for a divisor from 3 to 2^62, which cannot trap and leaves room to correct the estimate. */
#pragma once

#include "jit/optimise/core/pipeline.h"

/* Before the loop vectoriser. */
uint32_t divisions_disguise(Pipeline *pipeline);
/* Straight after it. Counts the divisions that are now in vectors. */
uint32_t divisions_restore(Pipeline *pipeline);
