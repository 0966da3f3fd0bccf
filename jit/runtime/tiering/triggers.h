/* Where running code hands control to the VM: whenever one of its counters reaches its limit. */
#pragma once

#include "jit/runtime/state/vm.h"

/* For the interpreter, at a loop: the OSR code to enter, or NULL. exits.h has the others. */
OsrEntry triggers_loop_entry(Word loop);
