/* A page with its plots, in a directory that needs nothing outside itself. */
#pragma once

#include "driver/plot/draw.h"

/* Writes index.html from `template` and draws the gallery beside it. Then it calls `print`, even if
 * that failed, and prints the page's path. Printing is last so that `| head` costs no file. */
bool page_write(const char *template, const json_t *view, const Gallery *gallery,
                const char *directory, void (*print)(const json_t *view), GError **error);
