#include "jit/speculate/profile.h"

uint32_t profile_count(const Image *image, Word count) {
    return RELAXED_LOAD(image->counts[count]);
}

static void weigh(const Source *source, LLVMValueRef instruction, Word first_count) {
    unsigned outcomes = ir_outcome_count(instruction);
    uint32_t *weights = ARENA_NEW(source->ir->arena, uint32_t, outcomes);
    bool has_run = false;
    for (unsigned i = 0; i < outcomes; i++) {
        uint32_t count = profile_count(source->job->image, first_count + i);
        has_run |= count != 0;
        weights[i] = count + (count < UINT32_MAX);
    }
    if (has_run)
        ir_set_weights(source->ir, instruction, weights, outcomes);
}

void profile_set_entry_count(const Ir *ir, LLVMValueRef function, uint64_t count) {
    static const char tag[] = "function_entry_count";
    LLVMMetadataRef items[] = {ir_metadata_text(ir, tag),
                               LLVMValueAsMetadata(ir_i64(ir, (int64_t)count))};
    LLVMGlobalSetMetadata(function, ir_metadata_kind(ir, "prof"),
                          LLVMMDNodeInContext2(ir->context, items, 2));
}

void profile_add_weights(const Source *source, bool is_root) {
    const Job *job = source->job;
    if (!job->request->has_profile)
        return;
    for (Word index = 0; index < source->body.nodes.count; index++)
        if (source->places[index].count != NO_INDEX)
            weigh(source, source_value(source, index), source->places[index].count);
    if (is_root && job->request->level == LEVEL_OPTIMISED)
        profile_set_entry_count(source->ir, source->body.function,
                                RELAXED_LOAD(job->image->calls[source->index].counter.count));
}
