#include "driver/support/number.h"

bool number_parse(const char *text, double least, double most, double *value, GError **error) {
    char *end;
    *value = g_ascii_strtod(text, &end);
    return (end != text && !*end && *value >= least && *value <= most) ||
           fail(error, STATUS_USAGE, "\"%s\" is not a number from %g to %g", text, least, most);
}

bool number_parse_seconds(const char *text, double *seconds, GError **error) {
    return number_parse(text, 0.001, 86400, seconds, error);
}

bool number_parse_count(const char *text, int most, int *count, GError **error) {
    gint64 value;
    if (!g_ascii_string_to_signed(text, 10, 1, most, &value, NULL))
        return fail(error, STATUS_USAGE, "\"%s\" is not a whole number from 1 to %d", text, most);
    *count = (int)value;
    return true;
}
