/* Writes a guess into C source: a constant in place of a variable, or `restrict` on the parameters
 * of a function. It goes by the text, so only a build and a checksum show that it was right. */
#pragma once

#include "driver/support/fields.h"

#include <stdbool.h>

/* `guess` is as in the VM's log. Every line keeps its number. Returns whether `text` has changed.
 */
bool edit_apply(GString *text, const json_t *guess);
