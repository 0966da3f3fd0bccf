#include "driver/text/series.h"

#include "driver/support/error.h"
#include "driver/text/series_json.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MOST_TIMES = 10000000, LONGEST_LINE = 4096, MOST_JSON_BYTES = 256 << 20 };
static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

typedef struct {
    FILE *file;
    const char *name;
    size_t lines_skipped;
    size_t bytes_read;
} Source;

static void series_free(void *data) {
    TimeSeries *series = data;
    g_free(series->name);
    g_array_unref(series->times);
    g_free(series);
}

/* Returns its times. */
static GArray *add_series(GPtrArray *all, const char *name) {
    TimeSeries *series = g_new(TimeSeries, 1);
    *series = (TimeSeries){g_strdup(name), g_array_new(FALSE, FALSE, sizeof(double))};
    g_ptr_array_add(all, series);
    return series->times;
}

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

/* The input ended too soon. */
static bool refuse_end(const Source *source, GError **error) {
    return fail(error, STATUS_USAGE, "%s: %s", source->name,
                ferror(source->file) ? g_strerror(errno) : "there are no times in it");
}

static bool read_lines(const Source *source, GArray *times, GError **error) {
    FILE *file = source->file;
    const char *path = source->name;
    char line[LONGEST_LINE];
    for (size_t number = source->lines_skipped + 1; fgets(line, sizeof line, file) != NULL;
         number++) {
        if (!g_utf8_validate(line, -1, NULL) || (strchr(line, '\n') == NULL && !feof(file)))
            return fail(error, STATUS_USAGE,
                        "%s:%zu: this is not a line of UTF-8 text under %d bytes", path, number,
                        LONGEST_LINE);
        const char *problem = parse_line(line, times);
        if (problem != NULL)
            return fail(error, STATUS_USAGE, "%s:%zu: \"%.40s\" %s", path, number, line, problem);
    }
    return (times->len > 0 && !ferror(file)) || refuse_end(source, error);
}

static size_t read_json_bytes(void *buffer, size_t size, void *data) {
    Source *source = data;
    const size_t count = fread(buffer, 1, size, source->file);
    source->bytes_read += count;
    return source->bytes_read > MOST_JSON_BYTES ? 0 : count;
}

static bool add_json_series(GPtrArray *all, const json_t *series, GError **error) {
    const char *name = field_text(series, "name");
    const json_t *found = json_object_get(series, "times");
    GArray *times = add_series(all, name);
    for (size_t i = 0; i < json_array_size(found); i++) {
        const double time = json_number_value(json_array_get(found, i));
        if (!json_is_number(json_array_get(found, i)) || time < 0)
            return fail(error, STATUS_USAGE, "\"%.200s\": entry %zu gives no time", name, i + 1);
        g_array_append_val(times, time);
    }
    if (times->len > MOST_TIMES)
        return fail(error, STATUS_USAGE, "\"%.200s\" is past the limit of 10 million times", name);
    return times->len > 0 || fail(error, STATUS_USAGE, "\"%.200s\" has no times", name);
}

static bool read_json(Source *source, GPtrArray *all, GError **error) {
    json_error_t problem;
    g_autoptr(json_t) document =
        json_load_callback(read_json_bytes, source, JSON_DECODE_INT_AS_REAL, &problem);
    if (source->bytes_read > MOST_JSON_BYTES)
        return fail(error, STATUS_USAGE, "%s: it is past the limit of 256 MiB of JSON",
                    source->name);
    if (document == NULL)
        return fail(error, STATUS_USAGE, "%s:%zu: this is not valid JSON: %s", source->name,
                    source->lines_skipped + (size_t)MAX(problem.line, 1), problem.text);
    g_autoptr(json_t) found = series_in_json(document, error);
    bool valid = found != NULL;
    for (size_t i = 0; valid && i < json_array_size(found); i++)
        valid = add_json_series(all, json_array_get(found, i), error);
    if (!valid)
        g_prefix_error(error, "%s: ", source->name);
    return valid;
}

/* Skips a byte order mark and white space, and returns the next byte without taking it. */
static int peek(Source *source) {
    int next = getc(source->file);
    for (const char *mark = BYTE_ORDER_MARK; *mark != '\0' && next == (guchar)*mark; mark++)
        next = getc(source->file);
    for (; next != EOF && g_ascii_isspace(next); next = getc(source->file))
        source->lines_skipped += next == '\n';
    return next != EOF ? ungetc(next, source->file) : EOF;
}

GPtrArray *series_read(const char *path, GError **error) {
    const bool is_piped = g_str_equal(path, STANDARD_INPUT);
    Source source = {is_piped ? stdin : fopen(path, "re"), is_piped ? "standard input" : path, 0,
                     0};
    if (source.file == NULL) {
        g_set_error(error, AOTJIT_ERROR, STATUS_USAGE, "%s: %s", path, g_strerror(errno));
        return NULL;
    }
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func(series_free);
    const int first = peek(&source);
    const bool complete = first == EOF ? refuse_end(&source, error)
                          : first == '{' || first == '['
                              ? read_json(&source, all, error)
                              : read_lines(&source, add_series(all, NULL), error);
    if (!is_piped)
        fclose(source.file);
    return complete ? g_steal_pointer(&all) : NULL;
}
