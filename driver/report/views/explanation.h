/* An explanation (analyse/explanation.h) as sentences and tables, for the terminal and the page. */
#pragma once

#include <jansson.h>

/* It has a "title" and "parts". Each of those has a "heading", "sentences", and perhaps a
 * table in "listing" or the columns of machine code in "loops". `sources` is the run's, and says
 * which lines can be linked to; it may be NULL. */
json_t *explanation_view(const json_t *explanation, const json_t *sources);
