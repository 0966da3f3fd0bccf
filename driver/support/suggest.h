/* Suggestions for mistyped names. */
#pragma once

/* The end of an error message: `; did you mean "sizes"?` when one of `known` (NULL-terminated) is
 * close to `typed`, else `; choose from a, b, c`. The caller frees it. */
char *suggest(const char *typed, const char *const *known);
