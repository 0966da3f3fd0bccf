/* Where running code hands control to the VM: whenever one of its counters reaches its limit. */
#pragma once

#include "jit/runtime/state/vm.h"

/* True if the call has only come by on its way to a native copy, whose countdown had run out. */
bool triggers_tick(Word function);
/* True if the function now has code from LLVM. */
bool triggers_call(Word function);
/* At a back edge to `header`. May run the loop's OSR code on `frame`. Returns where to go on, or
 * NO_INDEX if the function has returned. */
Word triggers_loop(Word loop, Word header, Slot *frame);
