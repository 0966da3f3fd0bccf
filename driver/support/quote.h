/* Commands as people paste them into a shell. */
#pragma once

/* Joins `words` (NULL-terminated), quoting those that need it. The caller frees the result. */
char *quote_words(const char *const *words);

#define QUOTE(...) quote_words((const char *const[]){__VA_ARGS__, NULL})
