/* CSV as RFC 4180 has it, with a line feed after each row. */
#pragma once

#include <glib.h>

/* Each adds a field and its comma. NULL and NAN are empty. Text that a spreadsheet would run as a
 * formula gets an apostrophe before it; a negative number does not. */
void csv_text(GString *csv, const char *text);
void csv_number(GString *csv, double number); /* six significant digits, and no exponent */

void csv_end_row(GString *csv);
