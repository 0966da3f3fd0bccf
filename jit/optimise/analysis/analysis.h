/* What a pass knows of its function. It holds for as long as the pass changes no block or edge. */
#pragma once

#include "jit/ir/cfg.h"
#include "jit/optimise/core/pipeline.h"

typedef struct Analysis {
    const Ir *ir;
    LLVMValueRef function;
    Bridge *bridge;
    Cfg cfg;
} Analysis;

Analysis analysis_open(const Pipeline *pipeline);
void analysis_close(Analysis *analysis);

typedef enum Nesting { EVERY_LOOP, SKIP_INSIDE_CHANGED } Nesting;
/* Offers loops to `change`, outer before inner, and adds up the changes that it reports. */
uint32_t analysis_each_loop(const Pipeline *pipeline, Nesting nesting,
                            uint32_t (*change)(const Analysis *analysis, const Loop *loop));
