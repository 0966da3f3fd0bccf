/* What the VM's compiler did to the hot code, from its log. Each thing has the "options" that
 * switch it off, separated by colons. */
#pragma once

#include "driver/explain/profile.h"

/* The likeliest to matter first. Each is as in the log, with its place, and with how often it
 * "failed", and "failed_after_shift". */
json_t *guesses_made(const Profile *profile);

/* Our passes that changed that code, each with its "name" and its "count" of changes. */
json_t *guesses_passes(const Profile *profile);
