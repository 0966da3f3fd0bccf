#include "driver/text/series.h"

#include "driver/support/error.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MOST_TIMES = 10000000, LONGEST_LINE = 4096 };
static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

/* Returns what is wrong with the line, or NULL. */
static const char *parse_line(char *line, GArray *times) {
    line[strcspn(line, "#")] = '\0';
    if (*g_strstrip(line) == '\0')
        return NULL;
    char *end = NULL;
    const double time = g_ascii_strtod(line, &end);
    if (*end == ',')
        return "has a comma; give one time a line, with a decimal point and no separators";
    if (*end != '\0' || !isfinite(time))
        return "is not a number; give one time a line, without a unit or a heading";
    if (time < 0)
        return "is negative, which no time can be";
    if (times->len == MOST_TIMES)
        return "is past the limit of 10 million times";
    g_array_append_val(times, time);
    return NULL;
}

static bool read_lines(FILE *file, const char *path, GArray *times, GError **error) {
    char buffer[LONGEST_LINE];
    for (size_t number = 1; fgets(buffer, sizeof buffer, file) != NULL; number++) {
        const bool marked = number == 1 && g_str_has_prefix(buffer, BYTE_ORDER_MARK);
        char *line = buffer + (marked ? strlen(BYTE_ORDER_MARK) : 0);
        if (!g_utf8_validate(line, -1, NULL) || (strchr(line, '\n') == NULL && !feof(file)))
            return fail(error, STATUS_USAGE,
                        "%s:%zu: this is not a line of UTF-8 text under %d bytes", path, number,
                        LONGEST_LINE);
        const char *problem = parse_line(line, times);
        if (problem != NULL)
            return fail(error, STATUS_USAGE, "%s:%zu: \"%.40s\" %s", path, number, line, problem);
    }
    if (ferror(file))
        return fail(error, STATUS_USAGE, "%s: %s", path, g_strerror(errno));
    return times->len > 0 || fail(error, STATUS_USAGE, "%s: there are no times in it", path);
}

GArray *series_read(const char *path, GError **error) {
    FILE *file = fopen(path, "re");
    if (file == NULL) {
        g_set_error(error, AOTJIT_ERROR, STATUS_USAGE, "%s: %s", path, g_strerror(errno));
        return NULL;
    }
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    const bool complete = read_lines(file, path, times, error);
    fclose(file);
    return complete ? g_steal_pointer(&times) : NULL;
}
