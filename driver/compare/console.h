/* A comparison on the terminal. */
#pragma once

#include <jansson.h>

/* Prints a view of driver/compare/view.h, with the gate's last. */
void console_print_comparison(const json_t *view);
