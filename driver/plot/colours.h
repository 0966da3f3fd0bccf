/* Gives each name a colour of its own and a shape. The usual variants' are from palettes that
 * colour-blind readers can tell apart (Okabe and Ito's, and Paul Tol's). */
#pragma once

#include <glib.h>

/* gnuplot's point types. */
typedef enum { SHAPE_SQUARE = 5, SHAPE_CIRCLE = 7, SHAPE_TRIANGLE = 9, SHAPE_DIAMOND = 13 } Shape;

typedef struct {
    char rgb[8]; /* "#rrggbb" */
    Shape shape;
} Colour;

/* Maps names to colours. The default variants' are the same in every run. */
typedef GHashTable Palette;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Palette, g_hash_table_unref)

Palette *palette_new(void);
Palette *palette_copy(Palette *palette);

/* Colours `name` if it has no colour yet, with one that no other name has, and far from its
 * `neighbours`, while colours last. */
void palette_assign(Palette *palette, const char *name, const GPtrArray *neighbours);

/* A neutral colour for a name that was never assigned, or for NULL. */
const Colour *palette_colour(Palette *palette, const char *name);
