#include "driver/report/export/explanation.h"

#include "driver/support/fields.h"
#include "driver/text/terminal.h"
#include "driver/text/width.h"

#include <stdio.h>

/* An instruction with vector registers needs half of the terminal. */
enum { SIDE_BY_SIDE = 2, COLUMN = TERMINAL_COLUMNS / SIDE_BY_SIDE };

static const char *const CAPTION[] = {"loop_variant", "loop_name", "loop_share", "loop_length"};
enum { CAPTION_ROWS = G_N_ELEMENTS(CAPTION) };

static char *row_of(const json_t *loop, size_t row) {
    if (row < CAPTION_ROWS)
        return g_strconcat(row ? "  " : "", field_text(loop, CAPTION[row]), NULL);
    const json_t *line = json_array_get(json_object_get(loop, "instructions"), row - CAPTION_ROWS);
    return g_strdup_printf("%4s %4s %s", field_text(line, "share"), field_text(line, "offset"),
                           field_text(line, "instruction"));
}

static void print_loops(const json_t *loops, size_t first, size_t end) {
    size_t rows = 0;
    for (size_t i = first; i < end; i++)
        rows =
            MAX(rows, json_array_size(json_object_get(json_array_get(loops, i), "instructions")));
    putchar('\n');
    for (size_t row = 0; row < CAPTION_ROWS + rows; row++) {
        g_autoptr(GString) line = g_string_new(NULL);
        for (size_t i = first; i < end; i++) {
            g_autofree char *whole = row_of(json_array_get(loops, i), row);
            g_autofree char *text = text_elide(whole, COLUMN - 1);
            g_string_append_printf(line, "%s%*s", text, COLUMN - text_columns(text), "");
        }
        terminal_paragraph(g_strchomp(line->str));
    }
}

/* Edited lines are wrapped, since a table would cut out just what has changed. */
static void print_listing(const json_t *table) {
    const json_t *rows = json_object_get(table, "rows");
    if (json_array_size(json_object_get(table, "columns")) != 2) {
        terminal_table(table, ALL_ROWS);
        return;
    }
    putchar('\n');
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *entries = json_object_get(json_array_get(rows, i), "entries");
        g_autofree char *place = text_elide(field_text(json_array_get(entries, 0), "text"), COLUMN);
        terminal_item(place, "", text_columns(place) + 2,
                      field_text(json_array_get(entries, 1), "text"));
    }
}

void explanation_print(const json_t *view) {
    terminal_paragraph(field_text(view, "title"));
    const json_t *parts = json_object_get(view, "parts");
    for (size_t p = 0; p < json_array_size(parts); p++) {
        const json_t *part = json_array_get(parts, p), *loops = json_object_get(part, "loops");
        const json_t *sentences = json_object_get(part, "sentences");
        terminal_heading(field_text(part, "heading"));
        for (size_t i = 0; i < json_array_size(sentences); i++)
            terminal_paragraph(json_string_value(json_array_get(sentences, i)));
        print_listing(json_object_get(part, "listing"));
        /* They pair off from the end, where the JIT and its closest rival usually are. */
        const size_t count = json_array_size(loops);
        for (size_t first = 0, end = 1 + (count + 1) % SIDE_BY_SIDE; first < count;
             end += SIDE_BY_SIDE) {
            print_loops(loops, first, end);
            first = end;
        }
    }
}
