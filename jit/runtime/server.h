/* The program's end of the exchange with the compiler's process. */
#pragma once

#include "jit/common/exchange.h"

/* On any thread. */

bool server_is_working(void);
/* May return early. */
void server_wait(void);

/* For the holder of the lock, while the server is not working. */

const char *server_path(void);
/* Returns 0 or an errno. The server then works until it has started. */
int server_start(void);
/* With the profile as it is now. */
void server_ask(const CompileRequest *request);
/* NULL if the server ended without one. */
const Exchange *server_answer(void);
