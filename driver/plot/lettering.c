#include "driver/plot/lettering.h"

#include "driver/text/width.h"

#include <string.h>

/* The sizes in style.gp; bold letters are a tenth wider. */
static const double EM_PIXELS[] = {
    [FONT_SMALL] = 12, [FONT_PLAIN] = 13, [FONT_BOLD] = 13 * 1.1, [FONT_HEADING] = 16 * 1.1};

static double width_in_ems(gunichar letter) {
    if (letter > 0x7f)
        return g_unichar_iszerowidth(letter) ? 0 : letter < 0x500 ? 0.66 : 1;
    if (strchr(" !'(),-./:;I[]fijlrt|", (int)letter) != NULL)
        return 0.31;
    if (strchr("%@MWmw", (int)letter) != NULL)
        return 0.92;
    return g_unichar_isupper(letter) ? 0.74 : 0.57;
}

double lettering_width(const char *text, Font font) {
    double ems = 0;
    for (; *text != '\0'; text = g_utf8_next_char(text))
        ems += width_in_ems(g_utf8_get_char(text));
    return ems * EM_PIXELS[font];
}

char *lettering_fit(const char *text, Font font, double width) {
    enum { FEWEST_COLUMNS = 3 };
    if (text == NULL || lettering_width(text, font) <= width)
        return g_strdup(text);
    for (int columns = (int)(text_columns(text) * width / lettering_width(text, font));;
         columns--) {
        g_autofree char *shorter = text_elide(text, MAX(columns, FEWEST_COLUMNS));
        if (columns <= FEWEST_COLUMNS || lettering_width(shorter, font) <= width)
            return g_steal_pointer(&shorter);
    }
}

GStrv lettering_wrap(const char *text, Font font, double width) {
    g_auto(GStrv) words = g_strsplit_set(text != NULL ? text : "", " \n", -1);
    g_autoptr(GString) lines = g_string_new(NULL);
    double used = 0;
    for (char **each = words; *each != NULL; each++) {
        g_autofree char *word = lettering_fit(*each, font, width);
        const double needed = lettering_width(word, font);
        const gboolean breaks = used + needed > width;
        if (used > 0)
            g_string_append_c(lines, breaks ? '\n' : ' ');
        g_string_append(lines, word);
        used = (breaks ? 0 : used) + needed + lettering_width(" ", font);
    }
    return g_strsplit(lines->str, "\n", -1);
}
