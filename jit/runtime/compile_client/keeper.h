/* One child process that the program cannot see: `wait` does not find it, its end sends no signal,
 * and it holds none of the program's files. For the holder of the lock, but for keeper_is_running.
 */
#pragma once

#include <stdbool.h>

/* Its standard input is the program's executable. Returns 0 or an errno. Any earlier child must
 * have ended. */
int keeper_start(const char *const *arguments, const char *const *environment);
bool keeper_is_running(void);
/* Once it has ended: whether that was with a signal or an error status. */
bool keeper_has_failed(void);
/* Kills it and waits for it, so that its CPU time counts as the program's. */
void keeper_stop(void);
/* For the child of a fork, whose own it is not. */
void keeper_forget(void);
