/* Sleeping until a word changes. The functions of common/futex.h call whichever `syscall` the
 * executable has, and that may be the program's own. */
#pragma once

#include <stdint.h>

/* Returns at once unless the word holds `value`, and may return early. */
void word_wait(_Atomic uint32_t *word, uint32_t value, uint64_t timeout_ns);
void word_wake(_Atomic uint32_t *word);
