/* A directory of plots: each as NAME.gp and NAME.dat, drawn by gnuplot into NAME.svg and NAME.png.
 * phone/NAME.gp draws the same data in one narrow column, as phone/NAME.svg. */
#pragma once

#include "driver/plot/colours.h"
#include "driver/plot/plot.h"

#include <jansson.h>

typedef struct Gallery Gallery;

/* `palette` must outlive the gallery. */
Gallery *gallery_new(Palette *palette);
void gallery_free(Gallery *gallery);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Gallery, gallery_free)

/* Adds `plot` under a safe, unused file name made from `subject` (any text) and `kind`. Returns
 * what a page needs to show it: "name", "title", and for each of "wide" and "phone" the "width" and
 * "height", all strings. */
json_t *gallery_add(Gallery *gallery, const Plot *plot, const char *subject, const char *kind);

/* The same, and frees `plot`. NULL gives NULL. */
json_t *gallery_take(Gallery *gallery, Plot *plot, const char *subject, const char *kind);

/* Writes and draws them all in `directory`, which must exist, on every CPU. */
bool gallery_draw(const Gallery *gallery, const char *directory, GError **error);
