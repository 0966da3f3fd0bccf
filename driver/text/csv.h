/* CSV as RFC 4180 has it, with a line feed after each row. */
#pragma once

#include <glib.h>

/* Each adds a field and its comma. NULL and NAN are empty. */
void csv_text(GString *csv, const char *text);
void csv_number(GString *csv, double number); /* six significant digits, and no exponent */

void csv_end_row(GString *csv);
