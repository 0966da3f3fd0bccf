/* How much room text takes in a plot, in pixels. gnuplot cannot be asked, so this estimates it from
 * the widths of Arial's letters. */
#pragma once

#include <glib.h>

typedef enum { FONT_SMALL, FONT_PLAIN, FONT_BOLD, FONT_HEADING } Font;

double lettering_width(const char *text, Font font);

/* A copy of `text`, which may be NULL, shortened to `width`. */
char *lettering_fit(const char *text, Font font, double width);

/* Its lines, broken at spaces; none for NULL. A word that is too long by itself is shortened. */
GStrv lettering_wrap(const char *text, Font font, double width);
