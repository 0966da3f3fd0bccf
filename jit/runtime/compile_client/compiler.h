/* The program's end of the exchange with the compiler's process. */
#pragma once

#include "jit/common/exchange.h"

/* On any thread. */

bool compiler_is_working(void);
/* May return early. */
void compiler_wait(void);

/* For the holder of the lock, while the compiler is not working. */

const char *compiler_path(void);
/* Returns 0 or an errno. The compiler then works until it has started. */
int compiler_start(void);
/* With the profile as it is now. */
void compiler_ask(const CompileRequest *request);
/* NULL if the compiler ended without one. */
const Exchange *compiler_answer(void);
