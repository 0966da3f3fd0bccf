/* Lock elision: a mutex that no other thread can reach need not be locked.
 *
 * Legal if it is in an object that does not escape, and the program looks at the result of no call
 * on any mutex in that object. Then it does not matter what kind they are. Guards must have become
 * branches, since the code that takes over from one would unlock what it is handed. */
#pragma once

#include "jit/optimise/core/pipeline.h"

uint32_t locks_remove(Pipeline *pipeline);
