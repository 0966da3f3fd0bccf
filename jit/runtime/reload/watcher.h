/* With `reload`, a thread that looks at the executable's path now and then. */
#pragma once

#include <stdbool.h>

/* Once, as the VM starts, when the tables have been given room. */
void watcher_prepare(void);
void watcher_start(void);
/* Gives a new child a thread of its own, if its parent had one. */
void watcher_follow_fork(void);
/* Returns whether it was running. */
bool watcher_stop(void);
