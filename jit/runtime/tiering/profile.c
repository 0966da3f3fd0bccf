#include "jit/runtime/tiering/profile.h"

#include "jit/common/meaning.h"
#include "jit/runtime/state/vm.h"
#include "jit/runtime/training/training.h"

enum { AGEING_SHIFT = 8 };

EXPORTED void aotjit_profile_value(Site *site, int64_t value) {
#pragma GCC unroll 3
    for (int i = 0; i < SITE_VALUES; i++) {
        if (RELAXED_LOAD(site->values[i]) != value) {
            if (RELAXED_LOAD(site->counts[i]))
                continue;
            RELAXED_STORE(site->values[i], value);
        }
        RELAXED_ADD(site->counts[i], 1);
        return;
    }
    if (training_is_on()) {
        training_count_value(site, value);
        return;
    }
    /* The last can be ousted, lest start-up keep out a value that comes to dominate. */
    RELAXED_ADD(site->others, 1);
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
