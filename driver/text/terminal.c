#include "driver/text/terminal.h"

#include "driver/support/fields.h"
#include "driver/text/width.h"

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { WIDEST_COLUMN = 48, WARNING_MARGIN = 14 };

/* The first letters of a tone, and its ANSI attribute. Blue and yellow suit colour-blind readers.
 */
static const struct {
    const char *tone;
    const char *attribute;
} TONES[] = {
    {"bold", "1"},   {"faster", "94"}, {"slower", "33"},  {"same", "2"},
    {"holds", "94"}, {"fails", "33"},  {"warning", "33"}, {"failed", "1;31"},
};

static const char *attribute_of(const char *tone) {
    const char *refusal = g_getenv("NO_COLOR");
    if ((refusal != NULL && *refusal != '\0') || g_strcmp0(g_getenv("TERM"), "dumb") == 0 ||
        !isatty(STDOUT_FILENO))
        return NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(TONES); i++)
        if (g_str_has_prefix(tone, TONES[i].tone))
            return TONES[i].attribute;
    return NULL;
}

static void print_span(const char *begin, const char *end, const char *tone) {
    const char *attribute = attribute_of(tone);
    if (attribute != NULL)
        printf("\033[%sm", attribute);
    for (; begin < end; begin = g_utf8_next_char(begin)) {
        if (g_unichar_iscntrl(g_utf8_get_char(begin)))
            putchar(' ');
        else
            fwrite(begin, 1, (size_t)(g_utf8_next_char(begin) - begin), stdout);
    }
    if (attribute != NULL)
        fputs("\033[0m", stdout);
}

static void print_wrapped(const char *text, const char *tone, int margin) {
    for (;;) {
        const char *end = text_fitting_end(text, TERMINAL_COLUMNS - margin);
        const char *space = *end != '\0' ? memrchr(text, ' ', (size_t)(end - text) + 1) : NULL;
        print_span(text, space != NULL ? space : end, tone);
        putchar('\n');
        text = space != NULL ? space + 1 : end;
        if (*text == '\0')
            return;
        printf("%*s", margin, "");
    }
}

void terminal_heading(const char *text) {
    putchar('\n');
    print_wrapped(text, "bold", 0);
}

void terminal_item(const char *label, const char *tone, int margin, const char *text) {
    print_span(label, label + strlen(label), tone);
    printf("%*s", MAX(margin - text_columns(label), 0), "");
    print_wrapped(text, "", MAX(margin, text_columns(label)));
}

void terminal_paragraph(const char *text) {
    print_wrapped(text, "", 0);
}

void terminal_warnings(const json_t *warnings) {
    if (json_array_size(warnings) > 0)
        putchar('\n');
    for (size_t i = 0; i < json_array_size(warnings); i++) {
        const char *warning = json_string_value(json_array_get(warnings, i));
        terminal_item("warning", "warning", WARNING_MARGIN, warning != NULL ? warning : "");
    }
}

static char *entry_text(const json_t *entry) {
    const char *aside = field_text(entry, "aside");
    g_autofree char *text =
        g_strconcat(field_text(entry, "text"), *aside != '\0' ? " " : "", aside, NULL);
    return text_elide(text, WIDEST_COLUMN);
}

/* A row of one entry is a title, which may run across the columns. */
static bool is_title(const json_t *entries) {
    return json_array_size(entries) == 1;
}

static void widen(int *widths, const json_t *entries) {
    for (size_t i = 0; !is_title(entries) && i < json_array_size(entries); i++) {
        g_autofree char *text = entry_text(json_array_get(entries, i));
        widths[i] = MAX(widths[i], text_columns(text));
    }
}

/* The first entry, then those from `begin` to before `end`. */
static void print_line(const json_t *entries, const int *widths, size_t begin, size_t end, int gap,
                       const char *tone) {
    if (is_title(entries)) {
        print_wrapped(field_text(json_array_get(entries, 0), "text"), "bold", 0);
        return;
    }
    int owed = 0; /* spaces, printed only if text follows */
    for (size_t i = 0; i < end; i = MAX(i + 1, begin)) {
        const json_t *entry = json_array_get(entries, i);
        g_autofree char *text = entry_text(entry);
        const int padding = widths[i] - text_columns(text);
        const bool left = json_object_get(entry, "left") != NULL;
        owed += left ? 0 : padding;
        if (*text != '\0') {
            printf("%*s", owed, "");
            print_span(text, text + strlen(text), tone != NULL ? tone : field_text(entry, "tone"));
            owed = 0;
        }
        owed += gap + (left ? padding : 0);
    }
    putchar('\n');
}

/* Columns move closer when that keeps the table in one block. */
static int gap_for(const int *widths, size_t count) {
    int tight = -1;
    for (size_t i = 0; i < count; i++)
        tight += widths[i] + 1;
    return tight <= TERMINAL_COLUMNS && tight + (int)count - 1 > TERMINAL_COLUMNS ? 1 : 2;
}

void terminal_table(const json_t *table, size_t most_rows) {
    const json_t *columns = json_object_get(table, "columns");
    const json_t *rows = json_object_get(table, "rows");
    const size_t count = json_array_size(columns);
    const size_t shown = MIN(json_array_size(rows), most_rows);
    g_autofree int *widths = g_new0(int, count);
    widen(widths, columns);
    for (size_t i = 0; i < shown; i++)
        widen(widths, json_object_get(json_array_get(rows, i), "entries"));

    const int gap = gap_for(widths, count);
    for (size_t begin = 1, end = 1; begin < count; begin = end) {
        for (int used = widths[0]; end < count && (used += gap + widths[end]) <= TERMINAL_COLUMNS;)
            end++;
        putchar('\n');
        print_line(columns, widths, begin, end, gap, "bold");
        for (size_t i = 0; i < shown; i++)
            print_line(json_object_get(json_array_get(rows, i), "entries"), widths, begin, end, gap,
                       NULL);
    }
    if (shown < json_array_size(rows))
        printf("and %zu more\n", json_array_size(rows) - shown);
}
