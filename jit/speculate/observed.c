#include "jit/speculate/observed.h"

enum {
    FAILURE_LIMIT = 4,
    /* A value seen only once, or only before the last failed guard, is probably gone for good. */
    FORGIVEN_FAILURES = 2,
    FORGIVING_COUNT = 4,
    /* A value this many times as common as any other is worth one try, whatever else was seen. */
    DOMINANCE = 64,
};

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
