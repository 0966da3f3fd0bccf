/* An explanation on the terminal. */
#pragma once

#include <jansson.h>

/* Prints a view of driver/report/views/explanation.h. */
void explanation_print(const json_t *view);
