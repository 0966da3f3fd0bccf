/* The summary on the terminal. */
#pragma once

#include <jansson.h>

/* Prints a view of driver/report/view.h: the conclusion, then tables, then caveats. */
void console_print_summary(const json_t *view);

/* Prints each string of the array as a warning. */
void console_print_warnings(const json_t *warnings);
