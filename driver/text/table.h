/* A table as a JSON view, built once and shown as HTML, as Markdown or on the terminal.
 *
 *   {"columns": [ENTRY…], "rows": [{"entries": [ENTRY…]}…]}
 *
 * An entry has "text", and may have "left" (it is no figure), "aside" (lesser text after it),
 * "tone" (see table_tone), "sort" (its number), "swatch" (a colour), "link" and "hint". */
#pragma once

#include "driver/analyse/interval.h"
#include "driver/support/fields.h"
#include "driver/text/units.h"

json_t *table_new(void);

/* What these return belongs to the table. */
json_t *table_add_text_column(json_t *table, const char *heading);
json_t *table_add_column(json_t *table, const char *heading);
json_t *table_add_row(json_t *table);
json_t *row_add_text(json_t *row, const char *text);
json_t *row_add_figure(json_t *row, Figure (*format)(double), double number);

/* A speed-up, toned by its verdict and size, with `same` and `unclear` marked in the text too. */
json_t *row_add_speedup(json_t *row, Estimate speedup);

/* On a page, the table can then be filtered by text, and by its rows' verdicts if they have any.
 * `verdict_is` introduces those: "against aot it is". */
void table_offer_filter(json_t *table, const char *verdict_is);
void row_set_verdict(json_t *row, Verdict verdict);

/* A new table with the first rows, and in "more" how many are left out. NULL for NULL. */
json_t *table_excerpt(const json_t *table, size_t most_rows);

/* Gives the table back, or NULL after freeing it if it has no rows. */
json_t *table_unless_empty(json_t *table);

/* "faster" or "slower", each with a strength from 1 to 3, "same" or "unclear". */
const char *table_tone(Estimate speedup);
