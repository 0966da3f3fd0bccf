/* The program's end of the memory that it shares with the compiler. For the holder of the lock. */
#pragma once

#include "jit/common/exchange.h"

/* Maps a new Exchange that describes the image, in place of `*exchange` if there is one, so that
 * other threads can always read it. A forked child does not get it. Returns its System V id, or -1
 * with errno set. */
int channel_open(_Atomic(Exchange *) *exchange);
/* Hands the turn to the compiler, with the profile as it is now. */
void channel_send(Exchange *exchange, const CompileRequest *request);
/* Gives back all but its first page, for good. */
void channel_close(Exchange *exchange);
