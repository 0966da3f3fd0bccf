/* The counts of branches and calls, and the values seen at sites. meaning.h declares the function
 * that records a value. */
#pragma once

#include "jit/common/image.h"

/* What happens from now on should outweigh the past, but what has happened is not forgotten. */
void profile_age(Word function);
void profile_note_failure(Word function, Site *site);
