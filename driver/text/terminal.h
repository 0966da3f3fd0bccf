/* Text for standard output: at most 100 columns, and in colour only on a terminal that wants it.
 * Control characters in the text are shown as spaces. */
#pragma once

#include <jansson.h>
#include <stdint.h>

enum { TERMINAL_COLUMNS = 100 };

/* After an empty line, in bold. */
void terminal_heading(const char *text);

/* Wraps `text` beside `label`, which stands in a margin `margin` columns wide. `tone` colours the
 * label as in driver/text/table.h. */
void terminal_item(const char *label, const char *tone, int margin, const char *text);

void terminal_paragraph(const char *text);

/* Prints each string of the array as a warning. */
void terminal_warnings(const json_t *warnings);

#define ALL_ROWS SIZE_MAX

/* Columns that do not fit follow in further blocks, each led by the first column again. A NULL
 * table prints nothing. */
void terminal_table(const json_t *table, size_t most_rows);
