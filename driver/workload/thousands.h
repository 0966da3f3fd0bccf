/* Thousands separators in a list, where commas and spaces also separate the items. */
#pragma once

#include "driver/support/error.h"

/* `list` without the marks that can only group digits, as in 1_000 and 1'000. The caller frees it.
 */
char *thousands_remove_marks(const char *list);

/* Refuses digits that may be one number or several, such as 65,536, and says how to write each.
 * `of_sizes` is false for labels, which may have leading zeros and dots. */
bool thousands_check(const char *list, bool of_sizes, GError **error);
