/* Records a value at a site, for the interpreter and for level 3 code. */
#include "jit/common/exits.h"
#include "jit/runtime/state/vm.h"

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
    /* The last can be ousted, lest start-up keep out a value that comes to dominate. */
    RELAXED_ADD(site->others, 1);
    if (RELAXED_LOAD(site->others) > RELAXED_LOAD(site->counts[SITE_VALUES - 1])) {
        RELAXED_STORE(site->values[SITE_VALUES - 1], value);
        RELAXED_STORE(site->counts[SITE_VALUES - 1], 1);
    }
}
