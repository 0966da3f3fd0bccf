/* Memory for baseline code, which is packed closely and never freed. For the holder of the lock.
 *
 * Other threads may be running the page on which the next function will start, and no page may be
 * writable and executable. So code is written into a private draft, which begins with a copy of
 * that page, and mremap then puts the draft in its place in one step. */
#pragma once

#include "jit/runtime/baseline/buffer.h"

#include <stdbool.h>

/* With room for at least `bytes`. False if there is no memory within reach of the program. */
bool pages_open(Buffer *draft, size_t bytes);
/* Each open draft ends in one of these. The first is false if the system refuses. */
bool pages_publish(const Buffer *draft);
void pages_discard(const Buffer *draft);
