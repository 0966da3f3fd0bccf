/* The answering end of an Exchange, for the compiler and for the relay that stands in for it. */
#pragma once

#include "jit/common/exchange.h"

/* Takes `main`'s arguments. Ends the process if it cannot answer requests. */
Exchange *answering_start(int argc, char **argv);
/* The program's tables. The live ones change with each request. */
Image answering_image(void);

/* False once the requests have stopped coming. */
bool answering_await_request(void);
/* Hands the turn back. `error` is NULL if all went well. */
void answering_reply(const char *error);
/* The next request then starts a new process. */
_Noreturn void answering_give_up(const char *reason);
