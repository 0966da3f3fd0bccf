/* The summary on the terminal. */
#pragma once

#include <jansson.h>

/* Prints a view of driver/report/views/view.h: the conclusion, then tables, then caveats. */
void console_print_summary(const json_t *view);
