#include "jit/speculate/profile.h"

enum {
    FAILURE_LIMIT = 4,
    /* A value seen only once, or only before the last failed guard, is probably gone for good. */
    FORGIVEN_FAILURES = 2,
    FORGIVING_COUNT = 4,
    /* A value this many times as common as any other is worth one try, whatever else was seen. */
    DOMINANCE = 64,
};

uint32_t profile_count(const Image *image, Word count) {
    return RELAXED_LOAD(image->counts[count]);
}

static void insert_in_order(Observed *observed, int64_t value, uint32_t count) {
    uint32_t position = observed->length++;
    for (; position > 0 && observed->counts[position - 1] < count; position--) {
        observed->values[position] = observed->values[position - 1];
        observed->counts[position] = observed->counts[position - 1];
    }
    observed->values[position] = value;
    observed->counts[position] = count;
}

static bool has_seen(const Observed *observed, int64_t value) {
    for (uint32_t i = 0; i < observed->length; i++)
        if (observed->values[i] == value)
            return true;
    return false;
}

Observed profile_observed(const Image *image, Word index) {
    const Site *site = &image->sites[index];
    Observed observed = {.others = RELAXED_LOAD(site->others)};
    for (int i = 0; i < SITE_VALUES; i++) {
        uint32_t count = RELAXED_LOAD(site->counts[i]);
        int64_t value = RELAXED_LOAD(site->values[i]);
        if (count && !has_seen(&observed, value)) /* racing threads can record one twice */
            insert_in_order(&observed, value, count);
    }
    uint32_t failures = RELAXED_LOAD(site->failures);
    if (!failures && observed.others &&
        observed.counts[0] / DOMINANCE > observed.others + observed.counts[1]) {
        observed.length = 1;
        observed.others = 0;
    }
    while (failures < FORGIVEN_FAILURES && observed.counts[0] >= FORGIVING_COUNT &&
           observed.counts[observed.length - 1] == 1)
        observed.length--;
    observed.is_reliable = observed.length && !observed.others && failures < FAILURE_LIMIT;
    return observed;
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
