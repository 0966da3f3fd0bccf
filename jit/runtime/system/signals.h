/* Keeping the VM's work and the program's signal handlers apart. */
#pragma once

#include <signal.h>
#include <stdbool.h>

/* Returns the mask as it was. */
sigset_t signals_block(void);
/* A guess that errs towards yes: a signal that has a handler is blocked. */
bool signals_in_handler(void);
