#include "jit/runtime/tiering/profile.h"

#include "jit/common/meaning.h"
#include "jit/runtime/state/vm.h"
#include "jit/runtime/training/training.h"

enum {
    AGEING_SHIFT = 8,
    /* Once a site has seen so many values that it has no room for, baseline code samples them. */
    MANY_OTHERS = 256,
    SAMPLING_PERIOD = 61,
};

/* How many values this one stands for. */
static uint32_t take_sample(Site *site) {
    bool is_sampled = RELAXED_LOAD(site->others) > MANY_OTHERS && !training_is_on();
    if (!is_sampled || RELAXED_LOAD(site->unrecorded)) /* as in the interpreter */
        return 1;
    RELAXED_STORE(site->unrecorded, SAMPLING_PERIOD - 1);
    return SAMPLING_PERIOD;
}

void aotjit_profile_value(Site *site, int64_t value) {
    uint32_t weight = take_sample(site);
#pragma GCC unroll 3
    for (int i = 0; i < SITE_VALUES; i++) {
        if (RELAXED_LOAD(site->values[i]) != value) {
            if (RELAXED_LOAD(site->counts[i]))
                continue;
            RELAXED_STORE(site->values[i], value);
        }
        RELAXED_ADD(site->counts[i], weight);
        return;
    }
    if (training_is_on()) {
        training_count_value(site, value);
        return;
    }
    /* The last can be ousted, lest start-up keep out a value that comes to dominate. */
    RELAXED_ADD(site->others, weight);
    if (RELAXED_LOAD(site->others) > RELAXED_LOAD(site->counts[SITE_VALUES - 1])) {
        RELAXED_STORE(site->values[SITE_VALUES - 1], value);
        RELAXED_STORE(site->counts[SITE_VALUES - 1], 1);
    }
}

void profile_age(Word function) {
    const FunctionInfo *info = &aotjit_functions[function];
    for (Count *count = &aotjit_counts[info->first_count];
         count < &aotjit_counts[info->first_count + info->count_length]; count++)
        if (RELAXED_LOAD(*count))
            RELAXED_STORE(*count, (RELAXED_LOAD(*count) >> AGEING_SHIFT) + 1);
    for (Word site = info->first_site; site < info->first_site + info->site_length; site++)
        for (int i = 0; i < SITE_VALUES; i++)
            RELAXED_STORE(aotjit_sites[site].counts[i],
                          RELAXED_LOAD(aotjit_sites[site].counts[i]) != 0);
}

void profile_note_failure(Word function, Site *site) {
    RELAXED_ADD(site->failures, 1);
    CallState *state = &aotjit_calls[function];
    RELAXED_STORE(state->calls_at_failure, RELAXED_LOAD(state->counter.count) + 1);
}
