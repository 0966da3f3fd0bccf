/* save-profile=FILE: adds what the program has counted to a stored profile. Without that option
 * these do nothing. */
#pragma once

#include "jit/runtime/state/vm.h"

static inline bool training_is_on(void) {
    return vm.options.profile_path;
}

/* Ends the process if the file cannot take a profile. */
void training_start(void);
/* For a value that its Site has no room for. */
void training_count_value(Site *site, int64_t value);
/* Call this often while the program counts: it saves the counts before one can overflow. */
void training_tick(void);
/* Before the process ends or is replaced. */
void training_save(void);
/* In a forked child, which holds the lock: what has been counted is its parent's to save. */
void training_forget(void);

/* For a program that chooses what its profile covers. The first adds the counts to the file and
 * clears them. The second only clears them, and from then on nothing is saved unasked. */
int aotjit_profile_save(void);
void aotjit_profile_clear(void);
