#include "jit/optimise/analysis/analysis.h"

Analysis analysis_open(const Pipeline *pipeline) {
    Bridge *bridge = bridge_open(pipeline->function);
    return (Analysis){&pipeline->ir, pipeline->function, bridge,
                      cfg_from_bridge(pipeline->ir.arena, pipeline->function, bridge)};
}

void analysis_close(Analysis *analysis) {
    bridge_close(analysis->bridge);
}

uint32_t analysis_each_loop(const Pipeline *pipeline, Nesting nesting,
                            uint32_t (*change)(const Analysis *analysis, const Loop *loop)) {
    Analysis analysis = analysis_open(pipeline);
    bool *is_done = ARENA_NEW(pipeline->ir.arena, bool, analysis.cfg.loops.count);
    uint32_t total = 0;
    LIST_EACH (each, analysis.cfg.loops) {
        const Loop *loop = *each;
        bool is_skipped = loop->parent && is_done[loop->parent->index];
        uint32_t changes = is_skipped ? 0 : change(&analysis, loop);
        is_done[loop->index] = is_skipped || (changes && nesting == SKIP_INSIDE_CHANGED);
        total += changes;
    }
    analysis_close(&analysis);
    return total;
}
