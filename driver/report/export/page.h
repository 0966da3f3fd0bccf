/* Pages, in a directory that needs nothing outside itself. */
#pragma once

#include "driver/support/fields.h"

#include <stdbool.h>
#include <stdio.h>

#define FRONT_PAGE "index.html"

/* Fills `template` into DIRECTORY/FILE, and makes the directory if need be. */
bool page_write(const char *template, const json_t *view, const char *directory, const char *file,
                GError **error);

/* The front page, the page of every case, and one for each workload, from a report_view. */
bool page_write_report(json_t *view, const char *directory, GError **error);

/* Prints the front page's path. */
void page_announce(FILE *stream, const char *directory);
