/* The machine code of the loop in which a variant spends most. */
#pragma once

#include "driver/explain/profile.h"

/* Its "function", its "share" of the samples, its "length" in instructions, whether it "is_loop" or
 * the whole of a function without one, and the hottest stretch of its "code", in which each
 * instruction has an "offset", its "text", its "share" and its place. NULL if there is none. */
json_t *hot_loop(const Profile *profile);
