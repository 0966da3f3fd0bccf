/* Advises LLVM's vectoriser and unroller where their own estimates of cost go wrong.
 *
 * Always legal: these passes only add hints that hold LLVM back. */
#pragma once

#include "jit/optimise/core/pipeline.h"

/* Before the loop vectoriser. */
uint32_t vectors_advise(Pipeline *pipeline);
/* After it. It has made as many copies of a long loop's body as pay. With more, each load would
 * jump too far from one iteration to the next for the CPU to prefetch. */
uint32_t vectors_keep_rolled(Pipeline *pipeline);
