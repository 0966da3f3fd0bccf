#include "driver/text/csv.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

static bool looks_like_formula(const char *text) {
    return *text != '\0' && strchr("=+-@\t\r", *text) != NULL &&
           !g_regex_match_simple("^-[0-9]*\\.?[0-9]+([eE][-+]?[0-9]+)?\\z", text, G_REGEX_RAW, 0);
}

void csv_text(GString *csv, const char *text) {
    g_autoptr(GString) field = g_string_new(text);
    if (looks_like_formula(field->str))
        g_string_prepend_c(field, '\'');
    if (strpbrk(field->str, ",\"\r\n") != NULL) {
        g_string_replace(field, "\"", "\"\"", 0);
        g_string_append_c(g_string_prepend_c(field, '"'), '"');
    }
    g_string_append_c(g_string_append(csv, field->str), ',');
}

void csv_number(GString *csv, double number) {
    if (isfinite(number)) {
        const int decimals = number == round(number) ? 0 : 5 - (int)floor(log10(fabs(number)));
        g_string_append_printf(csv, "%.*f", CLAMP(decimals, 0, 12), number);
    }
    g_string_append_c(csv, ',');
}

void csv_end_row(GString *csv) {
    csv->str[csv->len - 1] = '\n';
}
