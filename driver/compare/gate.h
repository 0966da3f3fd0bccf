/* `--fail-if-slower`: passes a later run only when every cell that the first run timed is shown to
 * compute the same result, and to take at most so much longer. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Prints what stands in the way for each Pair. The error's code is STATUS_UNDECIDED when that is
 * noise alone, and otherwise STATUS_FAILED. */
bool gate_check(const GArray *pairs, double percent, GError **error);
