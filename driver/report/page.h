/* A page with its plots, in a directory that needs nothing outside itself. */
#pragma once

#include "driver/plot/draw.h"

/* Writes index.html from `template`, draws the gallery beside it, and prints the page's path. */
bool page_write(const char *template, const json_t *view, const Gallery *gallery,
                const char *directory, GError **error);
