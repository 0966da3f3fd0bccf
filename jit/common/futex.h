/* Waiting for a word to change, between threads or processes. Safe in a signal handler. */
#pragma once

#include <stdint.h>

/* Sleeps while `word` holds `value`, for `timeout_ns` at most. May return early. */
void futex_wait(_Atomic uint32_t *word, uint32_t value, uint64_t timeout_ns);
void futex_wake(_Atomic uint32_t *word);
