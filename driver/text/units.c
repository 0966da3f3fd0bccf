#include "driver/text/units.h"

#include <glib.h>
#include <math.h>
#include <string.h>

static Figure with_decimals(double value, int decimals, const char *unit) {
    Figure figure = {""};
    if (isfinite(value))
        g_snprintf(figure.text, sizeof figure.text, "%.*f%s", decimals, value, unit);
    return figure;
}

static Figure three_digits(double value, const char *unit) {
    enum { MOST_DECIMALS = 6 };
    int decimals = 0;
    while (value != 0 && decimals < MOST_DECIMALS && fabs(value) * pow(10, decimals) < 99.95)
        decimals++;
    return with_decimals(value, decimals, unit);
}

/* `units` ends with NULL, and each is a thousand times the one before. */
static Figure scaled(double value, const char *const *units) {
    for (; fabs(value) >= 999.5 && units[1] != NULL; units++)
        value /= 1000;
    return three_digits(value, *units);
}

Figure format_time(double ns) {
    return scaled(ns, (const char *const[]){" ns", " µs", " ms", " s", NULL});
}

Figure format_ratio(double ratio) {
    return three_digits(ratio, "×");
}

Figure format_count(double count) {
    if (!(count >= 999.5))
        return with_decimals(count, 0, "");
    if (count >= 999999.5)
        return scaled(count / 1e6,
                      (const char *const[]){" million", " billion", " trillion", NULL});
    Figure figure;
    const long whole = lround(count);
    g_snprintf(figure.text, sizeof figure.text, "%ld,%03ld", whole / 1000, whole % 1000);
    return figure;
}

Figure format_about(double count) {
    const double unit = fmax(1, pow(10, floor(log10(count)) - 2));
    return format_count(round(count / unit) * unit);
}

Figure format_bytes(double bytes) {
    if (bytes < 999.5)
        return with_decimals(bytes, 0, " B");
    return scaled(bytes / 1000, (const char *const[]){" kB", " MB", " GB", NULL});
}

Figure format_percent(double share) {
    return with_decimals(share * 100, fabs(share) < 0.0995 ? 1 : 0, "%");
}

Figure format_number(double number) {
    return three_digits(number, "");
}

Figure format_trimmed(Figure figure) {
    char *point = strchr(figure.text, '.');
    if (point == NULL)
        return figure;
    const char *unit = point + 1 + strspn(point + 1, "0123456789");
    char *end = point + (unit - point);
    while (end[-1] == '0')
        end--;
    memmove(end == point + 1 ? point : end, unit, strlen(unit) + 1);
    return figure;
}
