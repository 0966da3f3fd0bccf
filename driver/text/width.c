#include "driver/text/width.h"

#include <glib.h>

static int character_columns(const char *text) {
    const gunichar character = g_utf8_get_char(text);
    return g_unichar_iszerowidth(character) ? 0 : g_unichar_iswide(character) ? 2 : 1;
}

int text_columns(const char *text) {
    int columns = 0;
    for (; *text != '\0'; text = g_utf8_next_char(text))
        columns += character_columns(text);
    return columns;
}

const char *text_fitting_end(const char *text, int columns) {
    while (*text != '\0' && (columns -= character_columns(text)) >= 0)
        text = g_utf8_next_char(text);
    return text;
}

char *text_elide(const char *text, int columns) {
    if (text_columns(text) <= columns)
        return g_strdup(text);
    const char *tail = text_fitting_end(text, text_columns(text) - columns / 2 + 1);
    const char *cut = text_fitting_end(text, columns - 1 - text_columns(tail));
    return g_strdup_printf("%.*s…%s", (int)(cut - text), text, tail);
}
