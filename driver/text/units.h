/* Figures as people read them: three significant digits and a sensible unit. */
#pragma once

/* Returned by value, so `format_time(ns).text` can be an argument and needs no freeing; the
 * pointer lasts until the end of the statement. NAN gives an empty text. */
typedef struct {
    char text[32];
} Figure;

Figure format_time(double ns);        /* 1.23 µs */
Figure format_ratio(double ratio);    /* 1.23× */
Figure format_count(double count);    /* 1,234 or 1.23 million */
Figure format_about(double count);    /* the same, rounded to three digits */
Figure format_bytes(double bytes);    /* 1.23 MB */
Figure format_percent(double share);  /* 0.123 is 12% */
Figure format_number(double number);  /* 1.23 */
Figure format_trimmed(Figure figure); /* 1.20 s gives 1.2 s */
